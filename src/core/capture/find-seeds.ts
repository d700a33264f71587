// The finder's first pass: cells that may be in a gate, judged from one chunk's indices alone.
import { pathOf, type BlockState } from '../blocks/block-state.ts';
import { SECTION_VOLUME, type ReadyChunk } from '../blocks/chunk.ts';
import { blockPos, type BlockPos } from '../blocks/position.ts';
import { substanceOf } from './substance.ts';

const LAYER = 256;
/** These grow wild or hang from ceilings, and would have most sections unpacked for nothing. */
const NO_LEAD =
  /^(?!stripped_).*_(log|stem)$|dripstone$|_rod$|chain$|(?<!trap)door$|_button$|^lever$|_hook$|anvil$|copper/;

const leads = new Map<BlockState, boolean>();

/** Whether a section with this block in its palette is worth a look. */
export function isGateLead(state: BlockState): boolean {
  let isLead = leads.get(state);
  if (isLead === undefined) {
    const path = pathOf(state);
    const substance = substanceOf(state);
    isLead =
      /_(bars|grate)$/.test(path) ||
      (['bars', 'timber', 'metal', 'fitting'].includes(substance) && !NO_LEAD.test(path));
    leads.set(state, isLead);
  }
  return isLead;
}

export interface Seed {
  readonly pos: BlockPos;
  /** In a patch that lies like a floor, as opposed to the middle of a column three high. */
  readonly isFlat: boolean;
}

/** Village doors and mineshaft props are two blocks high, so they give none. */
export function* seedsIn(chunk: ReadyChunk): Generator<Seed> {
  const masks = new Map<number, Uint8Array>();
  for (const { y, palette, indices } of chunk.sections) {
    const isLead = Uint8Array.from(palette, (state) => Number(isGateLead(state)));
    if (!indices || !isLead.includes(1)) continue;
    const mask = new Uint8Array(SECTION_VOLUME);
    for (let cell = 0; cell < SECTION_VOLUME; cell++) mask[cell] = isLead[indices[cell]!]!;
    masks.set(y, mask);
  }

  for (const [y, mask] of masks) {
    const [lower, upper] = [masks.get(y - 1), masks.get(y + 1)];
    for (let cell = mask.indexOf(1); cell >= 0; cell = mask.indexOf(1, cell + 1)) {
      const below = cell < LAYER ? lower?.[cell + SECTION_VOLUME - LAYER] : mask[cell - LAYER];
      const above = cell + LAYER < SECTION_VOLUME ? mask[cell + LAYER] : upper?.[cell % LAYER];
      const isFlat = !below && !above && isInPatch(mask, cell);
      if (isFlat || (below && above)) {
        const pos = blockPos(
          chunk.x * 16 + (cell & 15),
          y * 16 + (cell >> 8),
          chunk.z * 16 + ((cell >> 4) & 15),
        );
        yield { pos, isFlat };
      }
    }
  }
}

/** Wherever chunk borders cut a patch of 3×3, one chunk holds 2×2 of it. */
function isInPatch(mask: Uint8Array, cell: number): boolean {
  const isAtBorder = (cell & 15) === 15 || ((cell >> 4) & 15) === 15;
  return !isAtBorder && mask[cell + 1] === 1 && mask[cell + 16] === 1 && mask[cell + 17] === 1;
}
