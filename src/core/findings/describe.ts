// The parts that reports are made of.
import { count } from '../base/text.ts';
import { displayName, type BlockState, type PlacedBlock } from '../blocks/block-state.ts';
import { cellKey, type BlockPos } from '../blocks/position.ts';
import type { Gate, TickRange } from '../gate/gate.ts';
import { instantOf } from '../gate/timing.ts';
import type { Report } from './finding.ts';

const NAMES_SHOWN = 3;

/** Points at some cells. The key follows them, so that accepting these does not accept others. */
export function atCells(
  items: readonly { readonly pos: BlockPos }[],
): Required<Pick<Report, 'key' | 'cells'>> {
  const cells = items.map(({ pos }) => pos);
  return { key: hashOfAll(cells.map(cellKey)), cells };
}

/**
 * One warning that points at some blocks, or none if there are none.
 * @param kind Starts its key.
 */
export function warnOfBlocks(
  blocks: readonly PlacedBlock[],
  kind: string,
  say: (some: string) => string,
): Report[] {
  if (blocks.length === 0) return [];
  const { key, cells } = atCells(blocks);
  const message = say(someBlocks(blocks.map(({ state }) => state)));
  return [{ severity: 'warning', message, key: `${kind}:${key}`, cells }];
}

export function whenOpen({ timing }: Gate): TickRange {
  return { first: timing.durationTicks, last: timing.durationTicks };
}

/** The sum of FNV-1a hashes, so that order does not matter. Gate files store these: it must never change. */
export function hashOfAll(texts: readonly string[]): string {
  return keyOfSum(texts.reduce((sum, text) => (sum + hashOf(text)) >>> 0, 0));
}

export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash ^ (hash >>> 15);
}

export function keyOfSum(sum: number): string {
  return sum.toString(16).padStart(8, '0');
}

/** "3 blocks (Stone, Dirt)", the commonest first. */
export function someBlocks(states: readonly BlockState[], noun: string = 'block'): string {
  const groups = Map.groupBy(states, (each) => each);
  return describeAmounts(
    Array.from(groups, ([state, { length }]) => [state, length] as const),
    noun,
  );
}

export function describeAmounts(
  byState: Iterable<readonly [BlockState, number]>,
  noun: string = 'block',
): string {
  const amounts = new Map<string, number>();
  let total = 0;
  for (const [state, amount] of byState) {
    amounts.set(displayName(state), (amounts.get(displayName(state)) ?? 0) + amount);
    total += amount;
  }
  const names = [...amounts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const more = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : '';
  return `${count(total, noun)} (${names.slice(0, NAMES_SHOWN).join(', ')}${more})`;
}

export function leafName({ leaves }: Gate, index: number): string {
  return leaves.length === 1 ? 'the gate' : index === 0 ? 'the left leaf' : 'the right leaf';
}

/** "on tick 5", or "on tick 5 of closing". */
export function onTick({ timing }: Gate, swept: number): string {
  const { way, tick } = instantOf(timing, swept);
  return `on tick ${tick}${way === 'closing' ? ' of closing' : ''}`;
}
