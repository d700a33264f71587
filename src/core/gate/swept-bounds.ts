// Where a leaf can get to, worked out from its motion alone. It draws no frame, so it is cheap.
import { boxAround, moveBox, type Box } from '../blocks/box.ts';
import { length, normalize, offset, scale, toWorld, type Offset } from '../blocks/position.ts';
import type { Leaf, LeafBlock, Swing } from './leaf.ts';
import { carriedBlocks } from './rigging.ts';

/** A box around the leaf as it moves rigidly, in the source's coordinates. A playback may stray a little outside. */
export function sweptBounds(leaf: Leaf): Box {
  const { anchor, openBlocks = [], motion, ropes = [] } = leaf;
  const blocks = carriedBlocks(leaf);
  const closed = boxAround(blocks.map(({ at }) => at));
  const moved =
    motion.kind === 'slide'
      ? moveBox(closed, scale(motion.step, motion.distance))
      : circleBounds(blocks, motion);
  const { min, max } = boxAround([
    closed.min,
    closed.max,
    moved.min,
    moved.max,
    ...openBlocks.map(({ at }) => at),
    ...ropes.flatMap(({ from, built }) => [from, ...(built?.blocks ?? []).map(({ at }) => at)]),
  ]);
  return { min: toWorld(anchor, min), max: toWorld(anchor, max) };
}

/** Each block may go anywhere on its circle about the hinge. */
function circleBounds(blocks: readonly LeafBlock[], { pivot, axis, deckLength = 0 }: Swing): Box<Offset> {
  const unit = normalize(axis);
  const spread = unit.map((part) => Math.sqrt(1 - part ** 2));
  const deck = deckLength * length(axis);
  const min: [number, number, number] = [Infinity, Infinity, Infinity];
  const max: [number, number, number] = [-Infinity, -Infinity, -Infinity];
  for (const { at } of blocks) {
    const [x, y, z] = [at[0] - pivot[0], at[1] - pivot[1], at[2] - pivot[2]];
    const along = x * unit[0] + y * unit[1] + z * unit[2];
    const radius = Math.sqrt(Math.max(x * x + y * y + z * z - along * along, deck * deck));
    for (let part = 0; part < 3; part++) {
      const centre = pivot[part]! + unit[part]! * along;
      min[part] = Math.min(min[part]!, Math.round(centre - radius * spread[part]!));
      max[part] = Math.max(max[part]!, Math.round(centre + radius * spread[part]!));
    }
  }
  return { min: offset(...min), max: offset(...max) };
}
