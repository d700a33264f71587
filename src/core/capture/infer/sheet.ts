// Corrects a click's fill to the sheet that moves: less its wall and trim, and with its second layer or other door.
import { cellAt, isKnown, type BlockSource } from '../../blocks/block-source.ts';
import { nameOf, pathOf, type BlockState, type PlacedBlock } from '../../blocks/block-state.ts';
import { add, dot, scale, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isClear, isGateStuff, isLattice, substanceOf } from '../../blocks/substance.ts';
import { spanAlong } from '../../gate/extent.ts';
import { FACING_STEPS, isDiagonal, widthStep } from '../../gate/facing.ts';
import type { Bound } from '../../gate/scan.ts';
import { namesOf } from '../scan/run-scan.ts';
import type { Shape } from '../scan/shape.ts';
import { attempt, isLeaf, type Attempt } from './attempt.ts';
import { Probe, shareOf, upTo } from './probe.ts';

type Sheet = Attempt & { readonly shape: Shape };
type Correction = (source: BlockSource, sheet: Sheet) => Attempt | undefined;

/** Two layers or two doors are alike if they share this much. */
const ALIKE = 0.75;

export function corrected(source: BlockSource, found: Attempt): Attempt {
  return [withoutWall, withoutTrim, withSecondLayer].reduce((sheet, correct: Correction) => {
    const next = isStraight(sheet) ? correct(source, sheet) : undefined;
    return next && isLeaf(next) ? next : sheet;
  }, found);
}

function isStraight(tried: Attempt): tried is Sheet {
  return isLeaf(tried) && !isDiagonal(tried.shape.facing);
}

/** A hatch in a wooden floor or a door in a palisade is of one material, and the other wood goes on well past it. */
function withoutWall(source: BlockSource, { scan, scanned, cells, shape }: Sheet): Attempt | undefined {
  if (scanned.materials.length === 1) return undefined;
  const clicked = scanned.blocks[0]!.state;
  const core = attempt(source, { ...scan, only: [nameOf(clicked)] });
  if (!isLeaf(core) || core.cells.length < 6 || Math.min(core.shape.width, core.shape.height) < 2)
    return undefined;
  // A mod's gate block is the whole gate.
  if (/(^|_)gate(_|$)/.test(pathOf(clicked).replace('fence_gate', ''))) return core;

  const alike = scanned.blocks.filter(({ state }) => nameOf(state) === nameOf(clicked)).map(({ pos }) => pos);
  const margin = (step: Vec3): number => spanAlong(cells, step).max - spanAlong(alike, step).max;
  const isInside = (step: Vec3): boolean => Math.min(margin(step), margin(scale(step, -1))) >= 2;
  const isSetIn = shape.isFlat ? isInside(FACING_STEPS[shape.facing]) : margin(scale(UP, -1)) === 0;
  return isSetIn && isInside(widthStep(shape.facing)) ? core : undefined;
}

/** Bars that stand off a sheet are trim, ropes or rails. Wood on its face is a brace, and stays. */
function withoutTrim(source: BlockSource, { scan, scanned, shape }: Sheet): Attempt | undefined {
  const normal = shape.isFlat ? UP : FACING_STEPS[shape.facing];
  const layers = [...Map.groupBy(scanned.blocks, ({ pos }) => dot(pos, normal)).values()];
  const fullest = Math.max(...layers.map(({ length }) => length));
  const isTrim = (layer: PlacedBlock[]): boolean =>
    layer.length * 2 < fullest && layer.every(({ state }) => substanceOf(state) === 'bars');
  // The first layer is the one that was clicked.
  if (!layers.some(isTrim) || isTrim(layers[0]!)) return undefined;
  const kept = layers.filter((layer) => !isTrim(layer)).flat();
  const narrowed = attempt(source, { ...scan, only: namesOf(kept) });
  if (narrowed.cells.length <= kept.length) return narrowed;
  const cells = kept.map(({ pos }) => pos);
  const bounds = [...(scan.bounds ?? []), boundOf(cells, normal), boundOf(cells, scale(normal, -1))];
  return attempt(source, { ...narrowed.scan, bounds });
}

function boundOf(cells: readonly BlockPos[], step: Vec3): Bound {
  return { last: cells.reduce((a, b) => (dot(b, step) > dot(a, step) ? b : a)), step };
}

/** A layer of another material that lies against the sheet and has its outline. */
function withSecondLayer(source: BlockSource, { scan, scanned, cells, shape }: Sheet): Attempt | undefined {
  if (shape.isFlat || Math.min(shape.width, shape.height) < 2) return undefined;
  const probe = new Probe(source, cells);
  for (const sign of [1, -1]) {
    const step = scale(FACING_STEPS[shape.facing], sign);
    const face = probe.rim(step);
    const behind = face
      .map((cell) => ({ pos: add(cell, step), state: probe.at(cell, step) as BlockState }))
      .filter(({ state }) => isGateStuff(state) || isLattice(state));
    if (behind.length < ALIKE * face.length) continue;
    const only = namesOf([...scanned.blocks, ...behind]);
    const both = attempt(source, { ...scan, plane: false, only });
    if ((both.cells.length - cells.length) * ALIKE <= face.length) return both;
  }
  return undefined;
}

/** An open door has a free edge, and its twin stands across the doorway, about two doors' widths away. */
export function withOtherDoor(source: BlockSource, sheet: Attempt): Attempt | undefined {
  if (!isStraight(sheet)) return undefined;
  const { scan, scanned, cells, shape } = sheet;
  const isDoor =
    shareOf(scanned.blocks, ({ state }) => substanceOf(state) !== 'bars' && isGateStuff(state)) >= 0.5;
  if (!isDoor || shape.isFlat || shape.width < 2 || shape.height < 2) return undefined;
  const probe = new Probe(source, cells);
  const isFree = (step: Vec3): boolean =>
    shareOf(probe.end(step), (cell) => isClear(probe.at(cell, step))) > 0.5;
  if (!isFree(widthStep(shape.facing)) && !isFree(scale(widthStep(shape.facing), -1))) return undefined;

  for (const sign of [1, -1]) {
    const step = scale(FACING_STEPS[shape.facing], sign);
    const face = probe.rim(step);
    const gap = upTo(2 * shape.width + 2).find(
      (far) => shareOf(face, (cell) => isClear(probe.at(cell, step, far))) < 0.5,
    );
    if (gap === undefined || gap < Math.max(2, 2 * shape.width - 3)) continue;
    const seed = face.find((cell) => {
      const twin = cellAt(source, add(cell, scale(step, gap)));
      return isKnown(twin) && scanned.materials.includes(nameOf(twin));
    });
    if (!seed) continue;
    const twin = attempt(source, { ...scan, seeds: [add(seed, scale(step, gap))], only: scanned.materials });
    if (!isLeaf(twin) || twin.shape.height !== shape.height || Math.abs(twin.shape.width - shape.width) > 1)
      continue;
    const both = attempt(source, { ...twin.scan, plane: false, seeds: [seed, ...twin.scan.seeds] });
    if (both.cells.length === cells.length + twin.cells.length) return both;
  }
  return undefined;
}
