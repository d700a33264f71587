// What a gate says that a Knights and Kings door cannot.
import { uniq } from 'es-toolkit';
import { displayName, nameOf } from '../../blocks/block-state.ts';
import { add, equals, scale } from '../../blocks/position.ts';
import { spellState, stateInVersion } from '../../blocks/state-in-version.ts';
import { withinExtentOf } from '../../gate/extent.ts';
import type { Facing } from '../../gate/facing.ts';
import { lacksOrigin, NO_ORIGIN, type Gate } from '../../gate/gate.ts';
import type { Leaf } from '../../gate/leaf.ts';
import { shownCellTest } from '../../gate/outline.ts';
import { carriedBlocks } from '../../gate/rigging.ts';
import { hingeOnCells } from './door-geometry.ts';
import { KNK_DATA_VERSION, KNK_FALLBACK, KNK_GAME_VERSION } from './door.ts';

export interface KnkLoss {
  readonly kind:
    'origin' | 'hinge' | 'distance' | 'blocks' | 'outline' | 'ropes' | 'contents' | 'attachments' | 'setting';
  /** Where it concerns one leaf. */
  readonly leaf?: number;
  readonly message: string;
}

export function knkLosses(gate: Gate): KnkLoss[] {
  const { settings } = gate;
  const losses: KnkLoss[] = [];
  if (lacksOrigin(gate)) losses.push({ kind: 'origin', message: NO_ORIGIN });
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

function leafLosses({ settings, facing }: Gate, leaf: Leaf): KnkLoss[] {
  const { motion } = leaf;
  const blocks = carriedBlocks(leaf);
  const losses: KnkLoss[] = [];
  const lose = (kind: KnkLoss['kind'], isLost: unknown, message: string): unknown =>
    isLost && losses.push({ kind, message });
  lose(
    'outline',
    hidesInsideItsBox(leaf, facing),
    'The server hides blocks only outside the box around the gate, so they run into an arch.',
  );
  lose('ropes', leaf.ropes, 'The server has no ropes: those that were built stay where they are.');
  lose(
    'contents',
    blocks.some(({ contents }) => contents),
    'The server does not keep the text, patterns and skins of signs, banners and heads.',
  );
  lose(
    'attachments',
    leaf.attachments,
    'The server moves what hangs or stands on the gate as plain blocks, which can jam on a wall.',
  );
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

function hidesInsideItsBox(leaf: Leaf, facing: Facing): boolean {
  const { motion, blocks } = leaf;
  if (motion.kind !== 'slide' || !motion.hide) return false;
  const cells = blocks.map(({ at }) => at);
  const [inOutline, inBox] = [shownCellTest(leaf, facing)!, withinExtentOf(cells, facing)];
  const step = scale(motion.step, Math.sign(motion.distance));
  return cells.some((cell) => inBox(add(cell, step)) && !inOutline(add(cell, step)));
}
