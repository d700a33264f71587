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

/** A section's cells that hold a lead. */
interface Leads {
  readonly mask: Uint8Array;
  /** Without any, a floor of planks is a mineshaft's or a cabin's. */
  readonly hasMasonry: boolean;
}

/** Fences, posts and mineshaft props are one block wide all along, so they give none. */
export function seedsIn(chunk: ReadyChunk): Seed[] {
  const sections = new Map<number, Leads>();
  for (const { y, palette, indices } of chunk.sections) {
    const isLead = new Uint8Array(palette.map((state) => Number(isGateLead(state))));
    if (!indices || !isLead.includes(1)) continue;
    const hasMasonry = palette.some((state) => substanceOf(state) === 'masonry');
    sections.set(y, { mask: maskOf(indices, isLead), hasMasonry });
  }

  const seeds: Seed[] = [];
  for (const [y, { mask, hasMasonry }] of sections) {
    const [lower, upper] = [sections.get(y - 1)?.mask, sections.get(y + 1)?.mask];
    const stacked = (cell: number): number =>
      ((cell < LAYER ? lower?.[cell + SECTION_VOLUME - LAYER] : mask[cell - LAYER]) ?? 0) +
      ((cell + LAYER < SECTION_VOLUME ? mask[cell + LAYER] : upper?.[cell % LAYER]) ?? 0);
    for (let cell = mask.indexOf(1); cell >= 0; cell = mask.indexOf(1, cell + 1)) {
      const isFlat = hasMasonry && stacked(cell) === 0 && isInPatch(mask, cell);
      if (!isFlat && !(stacked(cell) > 0 && isInRow(mask, cell, stacked))) continue;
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

function maskOf(indices: ArrayLike<number>, isLead: Uint8Array): Uint8Array {
  const mask = new Uint8Array(SECTION_VOLUME);
  for (let cell = 0; cell < SECTION_VOLUME; cell++) mask[cell] = isLead[indices[cell]!]!;
  return mask;
}

/** Between two leads, or beside another column of them. What lies beyond the chunk's border may be a lead. */
function isInRow(mask: Uint8Array, cell: number, stacked: (cell: number) => number): boolean {
  const [x, z] = [cell & 15, (cell >> 4) & 15];
  const isBeyond = (dx: number, dz: number): boolean => (x + dx) >> 4 !== 0 || (z + dz) >> 4 !== 0;
  // A row of three at 45° may have only its middle in this chunk.
  if (x % 15 === 0 && z % 15 === 0) return true;
  // An open door may be two wide, with a column in each chunk.
  if ((x === 15 || z === 15) && stacked(cell) === 2) return true;
  return STEPS.some(([dx, , dz]) => {
    const step = dx + 16 * dz;
    if (isBeyond(dx, dz) || mask[cell + step] !== 1) return false;
    return stacked(cell + step) > 0 || isBeyond(-dx, -dz) || mask[cell - step] === 1;
  });
}

/** Wherever chunk borders cut a patch of 3×3, one chunk holds 2×2 of it. */
function isInPatch(mask: Uint8Array, cell: number): boolean {
  const isAtBorder = (cell & 15) === 15 || ((cell >> 4) & 15) === 15;
  return !isAtBorder && mask[cell + 1] === 1 && mask[cell + 16] === 1 && mask[cell + 17] === 1;
}
