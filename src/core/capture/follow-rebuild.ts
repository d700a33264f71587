// The capture that selects a gate as it now stands. The stored capture knows only the old materials and seeds.
import { minBy } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { cellAt, isKnown, type BlockSource } from '../blocks/block-source.ts';
import { AIR, isAir, nameOf, type BlockName, type PlacedBlock } from '../blocks/block-state.ts';
import { sizeOf } from '../blocks/box.ts';
import { CellSet } from '../blocks/cell-set.ts';
import { add, dot, FACE_STEPS, length, scale, subtract, UP, type BlockPos } from '../blocks/position.ts';
import { isReplaceable } from '../blocks/replaceable.ts';
import { isGateStuff } from '../blocks/substance.ts';
import { isSameMaterial, standingOf } from '../design/standing.ts';
import { spanAlong, withinSpan } from '../gate/extent.ts';
import { FACING_STEPS, isDiagonal, widthStep } from '../gate/facing.ts';
import { blockCount, closedBounds, type Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import {
  closedCapture,
  floodScanSchema,
  gridScanSchema,
  type Capture,
  type Pose,
  type Scan,
} from '../gate/scan.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { solidOpenPose } from '../motion/solid/solid.ts';
import { standsIn } from './attach-world.ts';
import { passesLists } from './scan/grid.ts';
import { namesOf, runScan } from './scan/run-scan.ts';
import { shapeOf } from './scan/shape.ts';

/** It selects every block in the gate's own cells, and whatever has been built on to them. */
export function followRebuild(gate: Gate, source: BlockSource): Capture {
  const old = captureToFollow(gate, source);
  const stored = surroundingsSource(gate.surroundings);
  const former = formerBlocks(gate, old.pose);
  const own = cellSetOf(former);
  const standing = former.flatMap(({ pos, state: was }) => {
    const state = cellAt(source, pos);
    // Water or grass that has got into a gap is no part of the gate.
    return isKnown(state) && !isAir(state) && (!isReplaceable(state) || state === was)
      ? [{ pos, state }]
      : [];
  });
  if (standing.length === 0)
    throw new GatewrightError(`No block of "${gate.name}" stands where it did. Capture it again by hand.`);
  if (old.pose === 'closed') refuseIfMoved(gate, source, own);

  const isOutside = ({ pos }: PlacedBlock): boolean => !own.has(pos[0], pos[1], pos[2]);
  const isWall = (block: PlacedBlock): boolean => isOutside(block) && standsIn(stored, block);
  const wallIn = (blocks: readonly PlacedBlock[]): number => blocks.filter(isWall).length;
  const builtOn = besideInPlane(source, standing).filter(
    (block) =>
      isOutside(block) && isGateStuff(block.state) && isKnown(cellAt(stored, block.pos)) && !isWall(block),
  );

  // Each new material joins the scan, unless the scan then runs into the wall.
  let names = old.scan.only.length > 0 ? old.scan.only.map(nameOf) : namesOf(former);
  const isUnchanged = standing.length === former.length && former.every((block) => standsIn(source, block));
  let capture = isUnchanged ? old : withMaterials(old, names, standing);
  let scanned = capture && runScan(source, capture);
  for (const name of namesOf([...standing, ...builtOn])) {
    if (names.includes(name)) continue;
    const wider = withMaterials(old, [...names, name], standing);
    const trial = wider && runScan(source, wider);
    if (!trial || trial.problem || wallIn(trial.blocks) > wallIn(scanned?.blocks ?? [])) continue;
    [names, capture, scanned] = [[...names, name], wider, trial];
  }

  // What no scan can tell from the wall is taken cell by cell.
  capture ??= { ...old, scan: oneCell(gate, standing[0]!.pos) };
  const taken = cellSetOf(scanned?.blocks ?? []);
  for (const [x, y, z] of [...capture.added, ...capture.removed]) taken.add(x, y, z);
  const missed = standing.map(({ pos }) => pos).filter(([x, y, z]) => !taken.has(x, y, z));
  return { ...capture, added: [...capture.added, ...missed] };
}

/** A gate that has no scan, or was captured open and is now closed, gets one that fills its own plane. */
function captureToFollow(gate: Gate, source: BlockSource): Capture {
  const { capture } = gate.leaves[0]!;
  const stands = (pose: Pose): boolean => formerBlocks(gate, pose).every((block) => standsIn(source, block));
  // A closed stub still has a block in each cell of its open pose.
  const isOpen = (): boolean => capture?.raisedBy === undefined && stands('open');
  if (capture && (capture.pose === 'closed' || !stands('closed') || isOpen())) return capture;
  const blocks = gate.leaves.flatMap(placedBlocks);
  const layers = new Set(blocks.map(({ pos }) => dot(pos, FACING_STEPS[gate.facing])));
  const scan = floodScanSchema.parse({
    mode: 'flood',
    seeds: [blocks[0]!.pos],
    only: namesOf(blocks),
    diagonal: isDiagonal(gate.facing),
    maxBlocks: Math.max(500, 2 * blockCount(gate)),
    maxRadius: Math.max(20, 2 * Math.max(...sizeOf(closedBounds(gate)))),
    ...(layers.size === 1 && { plane: true, normal: FACING_STEPS[gate.facing] }),
  });
  return { ...capture, ...closedCapture(scan) };
}

function formerBlocks(gate: Gate, pose: Pose): PlacedBlock[] {
  if (pose === 'closed') return gate.leaves.flatMap(placedBlocks);
  // Its motion may have been changed since, so that the open pose now ends in the ground.
  const stored = surroundingsSource(gate.surroundings);
  return gate.leaves
    .flatMap((leaf) => solidOpenPose(leaf, gate.facing))
    .filter(({ pos }) => isSameMaterial(cellAt(stored, pos), AIR) || !isKnown(cellAt(stored, pos)));
}

/** If a server has left the gate open, a recapture would take only its hinge row. */
function refuseIfMoved(gate: Gate, source: BlockSource, own: CellSet): void {
  const { pose, blocks } = standingOf(gate, source);
  if (blocks.some(({ pos }) => !own.has(pos[0], pos[1], pos[2])))
    throw new GatewrightError(
      `"${gate.name}" stands ${pose} in this world. Close it, and then recapture it.`,
    );
}

function besideInPlane(source: BlockSource, blocks: readonly PlacedBlock[]): PlacedBlock[] {
  const cells = blocks.map(({ pos }) => pos);
  const { isFlat, facing } = shapeOf(cells);
  const normal = isFlat ? UP : FACING_STEPS[facing];
  const layers = spanAlong(cells, normal);
  return cells
    .flatMap((cell) =>
      [...FACE_STEPS, widthStep(facing), scale(widthStep(facing), -1)].map((step) => add(cell, step)),
    )
    .flatMap((pos) => {
      const state = cellAt(source, pos);
      return isKnown(state) && withinSpan(layers, dot(pos, normal)) ? [{ pos, state }] : [];
    });
}

/** Undefined if no block of those materials is left to start from. */
function withMaterials(
  capture: Capture,
  only: BlockName[],
  standing: readonly PlacedBlock[],
): Capture | undefined {
  if (capture.scan.mode === 'grid' && capture.scan.only.length === 0) return capture;
  const scan = { ...capture.scan, only };
  const cells = standing.filter(({ state }) => passesLists(scan, state)).map(({ pos }) => pos);
  if (cells.length === 0) return undefined;
  return { ...capture, scan: scan.mode === 'grid' ? scan : { ...scan, seeds: movedOnto(cells, scan.seeds) } };
}

/** Seeds move up or down together where they can, so that double doors still split where they did. */
function movedOnto(cells: readonly BlockPos[], seeds: readonly BlockPos[]): BlockPos[] {
  const usable = new CellSet(cells);
  const rises = [...new Set(cells.map(([, y]) => y - seeds[0]![1]))].filter((rise) =>
    seeds.every(([x, y, z]) => usable.has(x, y + rise, z)),
  );
  return seeds.map((seed) =>
    rises.length > 0
      ? add(seed, [0, minBy(rises, Math.abs)!, 0])
      : minBy(cells, (cell) => length(subtract(cell, seed)))!,
  );
}

function oneCell({ facing }: Gate, anchor: BlockPos): Scan {
  const [ref1, ref2] = [add(anchor, widthStep(facing)), add(anchor, UP)];
  return gridScanSchema.parse({ mode: 'grid', anchor, ref1, ref2, size: [1, 1, 1] });
}

function cellSetOf(blocks: readonly PlacedBlock[]): CellSet {
  return new CellSet(blocks.map(({ pos }) => pos));
}
