// Which other gates can bear on a gate's findings. It sweeps nothing, so that it can sift a thousand.
import { foldName } from '../base/text.ts';
import { boxAround, grow, overlaps, sizeOf, type Box } from '../blocks/box.ts';
import { add, length, subtract, type Vec3 } from '../blocks/position.ts';
import { isSameSave } from '../blocks/world-identity.ts';
import { originOf, type Gate } from '../gate/gate.ts';
import type { Leaf } from '../gate/leaf.ts';

/** On a knk server a diagonal deck lands √2 times as far out as it stood high. */
const DECK_STRETCH = 1.5;
const ROUNDING = 2;

const ranges = new WeakMap<Gate, Box<Vec3>>();

export function neighboursOf(gate: Gate, others: readonly Gate[]): Gate[] {
  return others.filter((other) => mayCollide(gate, other) || areSiblings(gate, other));
}

export function mayCollide(a: Gate, b: Gate): boolean {
  return a.id !== b.id && shareWorld(a, b) && overlaps(rangeOf(a), rangeOf(b));
}

/** Whether two gates become doors of one structure on a knk server. */
export function areSiblings(a: Gate, b: Gate): boolean {
  const isSame = (kind: 'structure' | 'district'): boolean =>
    foldName(a.place[kind]) === foldName(b.place[kind]);
  return a.place.structure.trim() !== '' && a.id !== b.id && isSame('structure') && isSame('district');
}

/** A schematic with an origin may be pasted into any world, so it counts as being in all of them. */
function shareWorld({ source: a }: Gate, { source: b }: Gate): boolean {
  if (a.dimension !== b.dimension) return false;
  if (isSameSave(a, b)) return true;
  const schematics = [a, b].filter(({ kind }) => kind === 'schematic');
  return schematics.length > 0 && schematics.every(({ origin }) => origin);
}

/** A generous box in the world around every frame of either playback. */
export function rangeOf(gate: Gate): Box<Vec3> {
  let range = ranges.get(gate);
  if (!range) {
    const corners = gate.leaves.flatMap((leaf) => {
      const { min, max } = leafRange(leaf);
      return [min, max].map((corner) => add(add(corner, leaf.anchor), originOf(gate)));
    });
    ranges.set(gate, (range = boxAround(corners)));
  }
  return range;
}

function leafRange({ blocks, openBlocks = [], motion }: Leaf): Box<Vec3> {
  const cells: Vec3[] = blocks.concat(openBlocks).map(({ at }) => at);
  if (motion.kind === 'slide') {
    const box = boxAround(cells);
    // A knk server reads a distance of 0 as the leaf's own size.
    return grow(box, (Math.abs(motion.distance) || Math.max(...sizeOf(box))) + ROUNDING);
  }
  const { pivot, deckLength = 0 } = motion;
  const radius = cells.reduce((farthest, cell) => Math.max(farthest, length(subtract(cell, pivot))), 0);
  return grow({ min: pivot, max: pivot }, DECK_STRETCH * (radius + deckLength) + ROUNDING);
}
