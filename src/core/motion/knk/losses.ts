// What a gate says that a Knights and Kings door cannot.
import { uniq } from 'es-toolkit';
import { displayName, nameOf } from '../../blocks/block-state.ts';
import { equals } from '../../blocks/position.ts';
import { spellState, stateInVersion } from '../../blocks/state-in-version.ts';
import type { Gate } from '../../gate/gate.ts';
import type { Leaf } from '../../gate/leaf.ts';
import { hingeOnCells } from './door-geometry.ts';
import { KNK_DATA_VERSION, KNK_FALLBACK, KNK_GAME_VERSION } from './door.ts';

export interface KnkLoss {
  readonly kind: 'origin' | 'hinge' | 'distance' | 'blocks' | 'setting';
  /** Where it concerns one leaf. */
  readonly leaf?: number;
  readonly message: string;
}

export function knkLosses(gate: Gate): KnkLoss[] {
  const { source, settings } = gate;
  const losses: KnkLoss[] = [];
  if (source.kind === 'schematic' && !source.origin) {
    losses.push({
      kind: 'origin',
      message: "The schematic has no world origin, so its 0,0,0 is taken as the world's.",
    });
  }
  losses.push(
    ...gate.leaves.flatMap((leaf, index) => leafLosses(gate, leaf).map((loss) => ({ ...loss, leaf: index }))),
  );

  const lostSettings = [
    (settings.regionClosedId || settings.regionOpenedId) &&
      'The server does not swap WorldGuard regions when a gate moves.',
    Object.keys(settings.passThroughConditions).length > 0 &&
      'The server stores pass-through conditions, but goes by a permission instead.',
    settings.tileEntityPolicy === 'CONTAINER_SAFE' &&
      'The server has no CONTAINER_SAFE policy, so ALL is sent.',
  ];
  for (const message of lostSettings) if (message) losses.push({ kind: 'setting', message });
  return losses;
}

function leafLosses({ settings }: Gate, { motion, blocks }: Leaf): KnkLoss[] {
  const losses: KnkLoss[] = [];
  if (
    motion.kind === 'swing' &&
    !equals(
      motion.pivot,
      hingeOnCells(
        motion,
        blocks.map(({ at }) => at),
      ),
    )
  ) {
    losses.push({
      kind: 'hinge',
      message: 'The hinge lies between blocks, so the server moves it to the nearest block centre.',
    });
  }
  if (motion.kind === 'slide' && motion.distance === 0) {
    losses.push({
      kind: 'distance',
      message: "The server reads a travel of 0 as the leaf's whole height or width.",
    });
  }
  const unknown = uniq(blocks.map(({ state }) => nameOf(state))).filter(
    (name) => !stateInVersion(name, KNK_DATA_VERSION),
  );
  if (unknown.length > 0) {
    const { state, fit } = spellState(unknown[0]!, KNK_DATA_VERSION, settings.fallbackMaterial);
    const fallback = fit === 'fallback' ? state : KNK_FALLBACK;
    losses.push({
      kind: 'blocks',
      message: `Minecraft ${KNK_GAME_VERSION} has no ${unknown.join(' or ')}, so the server places ${displayName(fallback)} instead.`,
    });
  }
  return losses;
}
