// The parts that reports are made of.
import { displayName, type BlockState } from '../blocks/block-state.ts';
import { cellKey, type BlockPos } from '../blocks/position.ts';
import type { Gate } from '../gate/gate.ts';
import type { TickRange } from '../motion/sweep.ts';
import { count } from '../text.ts';
import type { Report } from './finding.ts';

const NAMES_SHOWN = 3;

/** Points at some cells. The key follows them, so that accepting these does not accept others. */
export function atCells(
  items: readonly { readonly pos: BlockPos }[],
): Required<Pick<Report, 'key' | 'cells'>> {
  const cells = items.map(({ pos }) => pos);
  return { key: fingerprint(cells.map(cellKey)), cells };
}

/** Points at swept cells, from when the gate reaches the first until it leaves the last. */
export function atSweptCells(
  items: readonly (TickRange & { readonly pos: BlockPos })[],
): Required<Pick<Report, 'key' | 'cells' | 'ticks'>> {
  return { ...atCells(items), ticks: spanOf(items) };
}

export function spanOf(ranges: readonly TickRange[]): TickRange {
  return {
    first: ranges.reduce((least, { first }) => Math.min(least, first), Infinity),
    last: ranges.reduce((most, { last }) => Math.max(most, last), 0),
  };
}

export function whenOpen({ timing }: Gate): TickRange {
  return { first: timing.durationTicks, last: timing.durationTicks };
}

/** The sum of FNV-1a hashes, so that order does not matter. Gate files store these: it must never change. */
export function fingerprint(texts: readonly string[]): string {
  let sum = 0;
  for (const text of texts) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
      hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    sum = (sum + (hash ^ (hash >>> 15))) >>> 0;
  }
  return sum.toString(16).padStart(8, '0');
}

/** "3 blocks (Stone, Dirt)", the commonest first. */
export function someBlocks(states: readonly BlockState[], noun: string = 'block'): string {
  const amounts = new Map<string, number>();
  for (const [state, { length }] of Map.groupBy(states, (each) => each))
    amounts.set(displayName(state), (amounts.get(displayName(state)) ?? 0) + length);
  const names = [...amounts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return `${count(states.length, noun)} (${names.slice(0, NAMES_SHOWN).join(', ')}${more})`;
}

export function leafName({ leaves }: Gate, index: number): string {
  return leaves.length === 1 ? 'the gate' : index === 0 ? 'the left leaf' : 'the right leaf';
}
