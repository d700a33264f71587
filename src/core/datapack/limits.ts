// What a gate has that its pack does not play.
import { uniqWith } from 'es-toolkit';
import { count, listOf } from '../base/text.ts';
import { isKnown } from '../blocks/block-source.ts';
import { nameOf } from '../blocks/block-state.ts';
import { cellKey } from '../blocks/position.ts';
import { isSameSave } from '../blocks/world-identity.ts';
import type { Course } from '../course/course.ts';
import { lacksOrigin, type Gate } from '../gate/gate.ts';
import type { GateSettings } from '../gate/settings.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { unknownConditions } from '../rehearsal/conditions-text.ts';
import { inWorld } from './motion/pack-gate.ts';
import { MAX_HEALTH } from './rules/health.ts';
import { showsPower } from './rules/power.ts';

/** What is true of every pack that holds gates, or courses. */
export function commonLimits(gates: readonly Gate[], courses: readonly Course[]): string[] {
  return [
    gates.length > 0 &&
      'A pack spawns no guards and swaps no regions. Only swords, axes and fire in hand damage a gate, and only triggers let a player who is no operator work one.',
    courses.length > 0 &&
      'A pack times whoever crosses the start line of a course, and marks its gates with particles. It builds no poles and steers no rider.',
  ].filter((limit) => limit !== false);
}

const UNPLAYED: Record<string, (settings: GateSettings) => boolean> = {
  guards: ({ guardCount }) => guardCount > 0,
  regions: ({ regionClosedId, regionOpenedId }) => regionClosedId + regionOpenedId !== '',
  'other ways to pass through': ({ allowPassThrough, defaultPassThroughMethod }) =>
    allowPassThrough && defaultPassThroughMethod !== 'Default',
  'unknown pass-through conditions': ({ allowPassThrough, passThroughConditions }) =>
    allowPassThrough && unknownConditions(passThroughConditions).length > 0,
  [`health beyond ${MAX_HEALTH.toLocaleString('en')}`]: ({ healthMax }) => healthMax > MAX_HEALTH,
};

/** A pack is loaded by one world, and looks for all of its gates there. */
export function mixedWorlds(all: readonly (Gate | Course)[]): string[] {
  const placed = all
    .map(({ source }) => source)
    .filter((source) => source.world && !('kind' in source && source.kind === 'schematic'));
  const saves = uniqWith(placed, isSameSave);
  if (saves.length < 2) return [];
  return [
    `These come from different worlds: ${listOf(saves.map(({ world }) => `"${world}"`))}. A pack looks for them all in the world that loads it, so export each world by itself.`,
  ];
}

export function limitsOf(gate: Gate, namespace: string): string[] {
  const { name, settings, worldEdits, triggers = [] } = gate;
  const limits: string[] = [];
  if (lacksOrigin(gate))
    limits.push(`"${name}" is from a schematic with no world origin, so its 0,0,0 is taken as the world's.`);
  const unplayed = Object.keys(UNPLAYED).filter((label) => UNPLAYED[label]!(settings));
  if (unplayed.length > 0) limits.push(`The pack leaves out the ${listOf(unplayed)} of "${name}".`);
  if (worldEdits.length > 0)
    limits.push(
      `"${name}" relies on ${count(worldEdits.length, 'changed block')} in the world. Unless they are saved there, run /function ${namespace}:world_edits.`,
    );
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
