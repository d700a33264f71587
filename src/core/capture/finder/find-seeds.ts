// The finder's first pass: cells that may be in a gate, judged from one chunk's indices alone.
import { pathOf, type BlockState } from '../../blocks/block-state.ts';
import { SECTION_VOLUME, type ReadyChunk } from '../../blocks/chunk.ts';
import { blockPos, type BlockPos } from '../../blocks/position.ts';
import { substanceOf } from '../../blocks/substance.ts';
import { FACING_STEPS } from '../../gate/facing.ts';

const LAYER = 256;
const STEPS = Object.values(FACING_STEPS);
/** These grow wild or hang from ceilings, and would have most sections unpacked for nothing. */
const NO_LEAD =
  /^(?!stripped_).*_(log|stem)$|dripstone$|_rod$|chain$|rope$|(?<!trap)door$|_button$|^lever$|_hook$|anvil$|copper/;

const leads = new Map<BlockState, boolean>();

/** Whether a section with this block in its palette needs to be searched. */
export function isGateLead(state: BlockState): boolean {
  let isLead = leads.get(state);
  if (isLead === undefined) {
    const path = pathOf(state);
    const substance = substanceOf(state);
    isLead =
      /_(bars|grate|wall)$/.test(path) ||
      (['bars', 'timber', 'metal', 'fitting'].includes(substance) && !NO_LEAD.test(path));
    leads.set(state, isLead);
  }
  return isLead;
}

export interface Seed {
  readonly pos: BlockPos;
  /** In a patch that lies like a floor, as opposed to a sheet that stands. */
  readonly isFlat: boolean;
}

const [NONE, BARS, OTHER] = [0, 1, 2];

/** A section's cells that hold a lead. */
interface Leads {
  /** For each cell, its kind of lead. */
  readonly mask: Uint8Array;
  /** Without any, a floor of planks is a mineshaft's or a cabin's. */
  readonly hasMasonry: boolean;
}

/** The kind of lead in a cell of a section, or a row above or below it. */
type KindAt = (cell: number) => number;

/** Railings, posts and mineshaft props are one block wide all along, so they give none. */
export function seedsIn(chunk: ReadyChunk): Seed[] {
  const sections = new Map<number, Leads>();
  for (const { y, palette, indices } of chunk.sections) {
    const kinds = Uint8Array.from(palette, kindOf);
    if (!indices || kinds.every((kind) => kind === NONE)) continue;
    const hasMasonry = palette.some((state) => substanceOf(state) === 'masonry');
    sections.set(y, { mask: maskOf(indices, kinds), hasMasonry });
  }

  const seeds: Seed[] = [];
  for (const [y, { mask, hasMasonry }] of sections) {
    const [lower, upper] = [sections.get(y - 1)?.mask, sections.get(y + 1)?.mask];
    const kindAt: KindAt = (cell) =>
      (cell < 0 ? lower : cell < SECTION_VOLUME ? mask : upper)?.[cell & (SECTION_VOLUME - 1)] ?? NONE;
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      if (mask[cell] === NONE) continue;
      const isFlat = kindAt(cell - LAYER) === NONE && kindAt(cell + LAYER) === NONE;
      if (!(isFlat ? hasMasonry && isInPatch(mask, cell) : isInSheet(kindAt, cell))) continue;
      const pos = blockPos(
        chunk.x * 16 + (cell & 15),
        y * 16 + (cell >> 8),
        chunk.z * 16 + ((cell >> 4) & 15),
      );
      seeds.push({ pos, isFlat });
    }
  }
  return seeds;
}

function kindOf(state: BlockState): number {
  if (!isGateLead(state)) return NONE;
  return substanceOf(state) === 'bars' ? BARS : OTHER;
}

function maskOf(indices: ArrayLike<number>, kinds: Uint8Array): Uint8Array {
  const mask = new Uint8Array(SECTION_VOLUME);
  for (let cell = 0; cell < SECTION_VOLUME; cell++) mask[cell] = kinds[indices[cell]!]!;
  return mask;
}

/** Two columns three high, or a stub: a row of bars with more above or below. Beyond the chunk there may be anything. */
function isInSheet(kindAt: KindAt, cell: number): boolean {
  const [x, z] = [cell & 15, (cell >> 4) & 15];
  const isBeyond = (dx: number, dz: number): boolean => (x + dx) >> 4 !== 0 || (z + dz) >> 4 !== 0;
  const isInColumn = (at: number): boolean =>
    kindAt(at) !== NONE && kindAt(at - LAYER) !== NONE && kindAt(at + LAYER) !== NONE;
  const kind = kindAt(cell);
  const alike = Number(kindAt(cell - LAYER) === kind) + Number(kindAt(cell + LAYER) === kind);
  // A narrow door, or a gate at 45°, may have only one column in each chunk.
  if (alike === 2 && (x === 15 || z === 15 || (x === 0 && z === 0))) return true;
  return STEPS.some(([dx, , dz]) => {
    const step = dx + 16 * dz;
    if (isBeyond(dx, dz)) return false;
    if (isInColumn(cell) && isInColumn(cell + step)) return true;
    const isBars = kind === BARS && alike > 0 && kindAt(cell + step) === BARS;
    const third = isBeyond(-dx, -dz) || kindAt(cell - step) === BARS;
    return isBars && (third || kindAt(cell + step + LAYER) === BARS);
  });
}

/** Wherever chunk borders cut a patch of 3×3, one chunk holds 2×2 of it. */
function isInPatch(mask: Uint8Array, cell: number): boolean {
  const isAtBorder = (cell & 15) === 15 || ((cell >> 4) & 15) === 15;
  return !isAtBorder && mask[cell + 1] !== NONE && mask[cell + 16] !== NONE && mask[cell + 17] !== NONE;
}
