// Corrects a click's fill to the sheet that moves: less its wall and trim, and with its second layer or other door.
import { cellAt, isKnown, type BlockSource } from '../../blocks/block-source.ts';
import { nameOf, pathOf, type BlockState, type PlacedBlock } from '../../blocks/block-state.ts';
import { add, bothWays, dot, DOWN, scale, UP, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isClear, isGateStuff, isLattice, isStructure, substanceOf } from '../../blocks/substance.ts';
import { spanAlong } from '../../gate/extent.ts';
import { FACING_STEPS, isDiagonal, widthStep } from '../../gate/facing.ts';
import type { Bound } from '../../gate/scan.ts';
import { insetShare, neighbouringNames } from '../scan/materials.ts';
import { namesOf } from '../scan/run-scan.ts';
import type { Shape } from '../scan/shape.ts';
import { attempt, isLeaf, type Attempt } from './attempt.ts';
import { Probe, shareOf, upTo } from './probe.ts';

type Sheet = Attempt & { readonly shape: Shape };
type Correction = (source: BlockSource, sheet: Sheet) => Attempt | undefined;

/** Two layers or two doors are alike if they share this much. */
const ALIKE = 0.75;

export function corrected(source: BlockSource, found: Attempt): Attempt {
  // Most of what the pointer passes over is masonry, which needs none of this.
  if (!found.scanned.materials.some((name) => isGateStuff(name) || isLattice(name))) return found;
  return [withoutWall, withWeave, withoutTrim, withSecondLayer].reduce((sheet, correct: Correction) => {
    const next = isStraight(sheet) ? correct(source, sheet) : undefined;
    return next && isLeaf(next) ? next : sheet;
  }, found);
}

function isStraight(tried: Attempt): tried is Sheet {
  return isLeaf(tried) && !isDiagonal(tried.shape.facing);
}

/** A mod's gate block makes a whole gate by itself. */
function isGateBlock(state: BlockState): boolean {
  return /(^|_)gate(_|$)/.test(pathOf(state).replace('fence_gate', ''));
}

/** Keeps to the clicked material where that makes a leaf by itself, and the others belong to the building. */
function withoutWall(source: BlockSource, sheet: Sheet): Attempt | undefined {
  const { scan, scanned } = sheet;
  if (scanned.materials.length === 1) return undefined;
  const clicked = scanned.blocks[0]!.state;
  const core = attempt(source, { ...scan, only: [nameOf(clicked)] });
  if (!isLeaf(core) || core.cells.length < 6 || Math.min(core.shape.width, core.shape.height) < 2)
    return undefined;
  const others = scanned.blocks.filter(({ state }) => nameOf(state) !== nameOf(clicked));
  const top = spanAlong(core.cells, UP).max;
  const hangsFromChains = others.every(({ pos, state }) => pos[1] > top && pathOf(state).endsWith('chain'));
  if (isGateBlock(clicked) || hangsFromChains) return core;

  const alike = scanned.blocks.filter(({ state }) => nameOf(state) === nameOf(clicked)).map(({ pos }) => pos);
  const margin = (cells: readonly BlockPos[], step: Vec3): number =>
    spanAlong(sheet.cells, step).max - spanAlong(cells, step).max;
  const isInside = (cells: readonly BlockPos[], axis: Vec3): boolean =>
    bothWays(axis).every((step) => margin(cells, step) >= 2);
  const [across, out] = [widthStep(sheet.shape.facing), FACING_STEPS[sheet.shape.facing]];
  if (sheet.shape.isFlat) {
    // A hatch in a wooden floor, or a deck that meets a fixed bridge.
    if (isInside(alike, across) && isInside(alike, out)) return core;
    const ends = [across, out].flatMap(bothWays).filter((step) => margin(alike, step) >= 3);
    const bounds = [...(scan.bounds ?? []), ...ends.map((step) => boundOf(alike, step))];
    return ends.length > 0 ? attempt(source, { ...scan, bounds }) : undefined;
  }

  // A door in a palisade, in a house wall, or in a frame that lies against masonry.
  if (margin(core.cells, DOWN) > 0) return undefined;
  const probe = new Probe(source, sheet.cells);
  const isBacked = (pos: BlockPos): boolean => bothWays(out).some((step) => isStructure(probe.at(pos, step)));
  const isFramed =
    substanceOf(clicked) === 'timber' &&
    others.every(({ pos }) => isBacked(pos)) &&
    !core.cells.some(isBacked) &&
    margin(core.cells, UP) > 0;
  const isInHouse = isInside(core.cells, across) && margin(core.cells, UP) >= 2;
  return isInside(alike, across) || isInHouse || isFramed ? core : undefined;
}

/** A portcullis may alternate bars and wall blocks. Posts of wall blocks at its sides stand between none of its bars. */
function withWeave(source: BlockSource, { scan, scanned }: Sheet): Attempt | undefined {
  const { blocks, materials } = scanned;
  if (!materials.every(isLattice) || materials.some(isGateBlock)) return undefined;
  for (const name of neighbouringNames(source, blocks, false, new Set(materials)).filter(isLattice)) {
    const woven = attempt(source, { ...scan, only: [...materials, name] });
    if (isLeaf(woven) && woven.shape.thickness === 1 && insetShare(woven.scanned.blocks, name) >= 1 / 3)
      return woven;
  }
  return undefined;
}

/** Bars that stand off a sheet are trim or ropes, and trapdoors on a deck are rails. A door's braces stay. */
function withoutTrim(source: BlockSource, { scan, scanned, shape }: Sheet): Attempt | undefined {
  const normal = shape.isFlat ? UP : FACING_STEPS[shape.facing];
  const layers = [...Map.groupBy(scanned.blocks, ({ pos }) => dot(pos, normal)).values()];
  const fullest = Math.max(...layers.map(({ length }) => length));
  const deck = layers.find(({ length }) => length === fullest)![0]!.pos[1];
  const isRail = ({ pos, state }: PlacedBlock): boolean =>
    shape.isFlat && pos[1] > deck && pathOf(state).endsWith('_trapdoor');
  const isTrim = (layer: PlacedBlock[]): boolean =>
    layer.length * 2 < fullest &&
    layer.every((block) => isRail(block) || substanceOf(block.state) === 'bars');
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
  for (const step of bothWays(FACING_STEPS[shape.facing])) {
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
  if (!bothWays(widthStep(shape.facing)).some(isFree)) return undefined;

  for (const step of bothWays(FACING_STEPS[shape.facing])) {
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
