// Which blocks belong with the seeds: a door of planks, logs and trapdoors is one door, and its wall is not.
import { isKnown, type BlockSource } from '../../blocks/block-source.ts';
import { nameOf, pathOf, type BlockName, type PlacedBlock } from '../../blocks/block-state.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import { FACE_STEPS, neighbourSteps, type Vec3 } from '../../blocks/position.ts';
import { isGateStuff, substanceOf } from '../../blocks/substance.ts';
import { FACING_STEPS } from '../../gate/facing.ts';
import { flood, type Fill } from './flood.ts';
import { isLeak, type ScanResult } from './problem.ts';
import { isLeafLike, shapeOf } from './shape.ts';

/** Each trial is a fill of its own, so they are few and small. */
const MAX_TRIALS = 24;
const MAX_TRIAL_BLOCKS = 2000;
/** So few blocks are a window or a stud in something larger. */
const DETAIL_BLOCKS = 4;
/** The widest panel or beam of another material that still counts as set into a leaf. */
const MAX_INSET = 4;
const LINES: readonly Vec3[] = [
  ...FACE_STEPS.filter((step) => step.includes(1)),
  FACING_STEPS['south-east'],
  FACING_STEPS['south-west'],
];

interface Widened extends ScanResult {
  readonly materials: ReadonlySet<BlockName>;
}

/** Fills with the neighbouring materials added to the fill's own, one by one, while the result is still a leaf. */
export function floodWidely(source: BlockSource, fill: Fill, except: readonly BlockName[]): Widened {
  const bounded = { ...fill, maxBlocks: MAX_TRIAL_BLOCKS, maxRadius: Math.max(fill.maxRadius, 20) };
  const trial = widen(source, bounded, except);
  // A click has the limits of a trial, and runs on every hover.
  if (fill.maxBlocks === bounded.maxBlocks && fill.maxRadius === bounded.maxRadius) return trial;
  const { materials } = trial;
  return { ...flood(source, { ...fill, materials }), materials };
}

function widen(source: BlockSource, fill: Fill, except: readonly BlockName[]): Widened {
  let { materials } = fill;
  let { blocks, problem } = flood(source, fill);
  if (isLeak(problem)) return { blocks, problem, materials };

  let queue = neighbouringNames(source, blocks, fill.diagonal, materials);
  for (let trials = 0; trials < MAX_TRIALS && queue.length > 0;) {
    const name = queue.shift()!;
    const isDetail = blocks.length <= DETAIL_BLOCKS && [...materials].every(isGateStuff);
    const isKin = [...materials].some((own) => areKin(own, name)) || (isDetail && isGateStuff(name));
    if (except.includes(name) || !(isKin || isGateStuff(name))) continue;
    trials++;
    const wider = new Set([...materials, name]);
    const trial = flood(source, { ...fill, materials: wider });
    if (isLeak(trial.problem) || !isStillLeaf(blocks, trial.blocks)) continue;
    if (!isKin && insetShare(trial.blocks, name) < 1) continue;
    [materials, blocks, problem] = [wider, trial.blocks, trial.problem];
    queue = neighbouringNames(source, blocks, fill.diagonal, materials);
  }
  return { blocks, problem, materials };
}

function areKin(own: BlockName, other: BlockName): boolean {
  const [ours, theirs] = [substanceOf(own), substanceOf(other)];
  if (ours === 'timber' || ours === 'metal') return theirs === ours || theirs === 'fitting';
  if (ours === 'bars') return theirs === 'bars';
  if (ours === 'fitting') return theirs === 'fitting' || theirs === 'timber' || theirs === 'metal';
  return stemOf(own) === stemOf(other);
}

/** `stone_brick` for mossy stone bricks and for stone brick stairs. */
function stemOf(name: BlockName): string {
  return pathOf(name).replace(/^(mossy|cracked|chiseled|infested)_|(_stairs|_slab|s)$/g, '');
}

/** The most touched first. */
export function neighbouringNames(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  diagonal: boolean,
  own: ReadonlySet<BlockName>,
): BlockName[] {
  const contacts = new Map<BlockName, number>();
  for (const { pos } of blocks) {
    for (const step of neighbourSteps(diagonal)) {
      const cell = source.blockAt(pos[0] + step[0], pos[1] + step[1], pos[2] + step[2]);
      if (!isKnown(cell) || substanceOf(cell) === 'air') continue;
      const name = nameOf(cell);
      if (!own.has(name)) contacts.set(name, (contacts.get(name) ?? 0) + 1);
    }
  }
  return [...contacts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

function isStillLeaf(before: readonly PlacedBlock[], after: readonly PlacedBlock[]): boolean {
  const [was, is] = [before, after].map((blocks) => shapeOf(blocks.map(({ pos }) => pos)));
  // Once the blocks span a plane, a floor or a roof that joins them must not take over.
  const isSettled = Math.min(was!.width, was!.height) >= 3 && isLeafLike(was!);
  if (!isSettled) return isLeafLike(is!) || (is!.thickness <= 2 && is!.coverage > was!.coverage);
  const keepsPlane = was!.isFlat === is!.isFlat && was!.facing === is!.facing;
  return keepsPlane && isLeafLike(is!) && is!.coverage >= was!.coverage - 0.2;
}

/** How many blocks of a material have others of the leaf on both sides, as a window has and a frame has not. */
export function insetShare(blocks: readonly PlacedBlock[], name: BlockName): number {
  const hosts = new CellSet(blocks.filter(({ state }) => nameOf(state) !== name).map(({ pos }) => pos));
  const meetsHost = ([x, y, z]: Vec3, [dx, dy, dz]: Vec3, sign: number): boolean => {
    for (let far = sign; Math.abs(far) <= MAX_INSET; far += sign) {
      if (hosts.has(x + dx * far, y + dy * far, z + dz * far)) return true;
    }
    return false;
  };
  const guests = blocks.filter(({ state }) => nameOf(state) === name);
  const inset = guests.filter(({ pos }) =>
    LINES.some((line) => meetsHost(pos, line, 1) && meetsHost(pos, line, -1)),
  );
  return guests.length === 0 ? 1 : inset.length / guests.length;
}
