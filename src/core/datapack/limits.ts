// What a gate has that its pack does not play.
import { count, listOf } from '../base/text.ts';
import { isKnown } from '../blocks/block-source.ts';
import { nameOf } from '../blocks/block-state.ts';
import { cellKey } from '../blocks/position.ts';
import type { Gate } from '../gate/gate.ts';
import { carriedBlocks } from '../gate/rigging.ts';
import type { GateSettings } from '../gate/settings.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { inWorld } from './pack-gate.ts';
import { showsPower } from './power.ts';

/** True of every pack. */
export const PACK_LIMITS =
  'Gates move in whole blocks, push nobody aside, do not put water back, and show no health.';

const UNPLAYED: Record<string, (settings: GateSettings) => boolean> = {
  'pass-through': ({ allowPassThrough }) => allowPassThrough,
  damage: ({ isInvincible }) => !isInvincible,
  guards: ({ guardCount }) => guardCount > 0,
  regions: ({ regionClosedId, regionOpenedId }) => regionClosedId + regionOpenedId !== '',
  'siege objective': ({ isSiegeObjective }) => isSiegeObjective,
};

export function limitsOf(gate: Gate): string[] {
  const { name, source, settings, worldEdits, leaves, triggers = [] } = gate;
  const limits: string[] = [];
  if (source.kind === 'schematic' && !source.origin)
    limits.push(`"${name}" is from a schematic with no world origin, so its 0,0,0 is taken as the world's.`);
  const unplayed = Object.keys(UNPLAYED).filter((label) => UNPLAYED[label]!(settings));
  if (unplayed.length > 0) limits.push(`The pack leaves out the ${listOf(unplayed)} of "${name}".`);
  if (worldEdits.length > 0)
    limits.push(
      `"${name}" relies on ${count(worldEdits.length, 'changed block')} in the world, which the pack does not set.`,
    );
  if (leaves.flatMap(carriedBlocks).some(({ state }) => state.includes('waterlogged=true')))
    limits.push(`"${name}" has waterlogged blocks, which carry their water with them and leave dry cells.`);
  const around = surroundingsSource(gate.surroundings);
  for (const trigger of triggers) {
    if (trigger.kind !== 'redstone') continue;
    const cell = around.blockAt(trigger.pos[0], trigger.pos[1], trigger.pos[2]);
    if (!isKnown(cell) || !showsPower(nameOf(cell)))
      limits.push(
        `"${name}" reads redstone at ${cellKey(inWorld(gate, trigger.pos))}. That only works if the block there shows its power, as dust, a repeater or a lamp does.`,
      );
  }
  return limits;
}
