// Which other gates can bear on a gate's findings. It sweeps nothing, so that it can sift a thousand.
import { remember } from '../base/remember.ts';
import { foldName } from '../base/text.ts';
import { boxAroundAll, grow, moveBox, overlaps, sizeOf, type Box } from '../blocks/box.ts';
import { isSameSave } from '../blocks/world-identity.ts';
import { originOf, type Gate, type PlaybackName } from '../gate/gate.ts';
import type { Leaf } from '../gate/leaf.ts';
import { sweptBounds } from '../gate/swept-bounds.ts';
import { targetOf } from '../gate/targets.ts';

/** As a share of the swing's diameter. A diagonal deck may land √2 times as far out as it stood high. */
const SWING_OVERSHOOT = 0.25;
const ROUNDING = 2;

export function neighboursOf(gate: Gate, others: readonly Gate[]): Gate[] {
  return others.filter((other) => mayCollide(gate, other) || areSiblings(gate, other));
}

export function mayCollide(a: Gate, b: Gate): boolean {
  return a.id !== b.id && shareWorld(a, b) && overlaps(rangeOf(a), rangeOf(b));
}

/** Whether two gates belong to one structure, wherever they stand. */
export function areSiblings(a: Gate, b: Gate): boolean {
  const isSame = (kind: 'structure' | 'district'): boolean =>
    foldName(a.place[kind]) === foldName(b.place[kind]);
  return a.place.structure.trim() !== '' && a.id !== b.id && isSame('structure') && isSame('district');
}

/** A structure is the gates of one world that share its name. */
export function shareStructure(a: Gate, b: Gate): boolean {
  const name = foldName(a.place.structure);
  return name !== '' && name === foldName(b.place.structure) && shareWorld(a, b);
}

/** The gate and the rest of its structure, in the order of `gates`. */
export function structureOf(gate: Gate, gates: Iterable<Gate>): Gate[] {
  const members = [...gates].filter((other) => other.id === gate.id || shareStructure(gate, other));
  return members.some(({ id }) => id === gate.id)
    ? members.map((each) => (each.id === gate.id ? gate : each))
    : [gate, ...members];
}

/** Whether two gates only ever move as their structure's sequence has them. */
export function areInSequence(a: Gate, b: Gate, playback: PlaybackName): boolean {
  const follows = (gate: Gate): boolean =>
    !targetOf(gate, playback).ignores.includes('delays') &&
    !gate.triggers?.some(({ works }) => works === 'gate');
  return a.id !== b.id && shareStructure(a, b) && follows(a) && follows(b);
}

/** A schematic with an origin may be pasted into any world, so it counts as being in all of them. */
function shareWorld({ source: a }: Gate, { source: b }: Gate): boolean {
  if (a.dimension !== b.dimension) return false;
  if (isSameSave(a, b)) return true;
  const schematics = [a, b].filter(({ kind }) => kind === 'schematic');
  return schematics.length > 0 && schematics.every(({ origin }) => origin);
}

/** A generous box in the world around every frame of any playback. */
export const rangeOf = remember((gate: Gate): Box =>
  moveBox(boxAroundAll(gate.leaves.map(leafRange)), originOf(gate)),
);

/** A playback may round cells, stretch a swing, or read a distance of 0 as the leaf's own size. */
function leafRange(leaf: Leaf): Box {
  const { motion } = leaf;
  const bounds = sweptBounds(leaf);
  const size = Math.max(...sizeOf(bounds));
  const overshoot = motion.kind === 'swing' ? size * SWING_OVERSHOOT : motion.distance === 0 ? size : 0;
  return grow(bounds, Math.ceil(overshoot) + ROUNDING);
}
