// What a suite is made of. Each file in suites/ exports `run(): Promise<Row[]>`.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** One line of the table. */
export interface Row {
  readonly work: string;
  readonly target: string;
  /** The peer's name and figure, where there is one. */
  readonly peer?: string;
  readonly ours: string;
  readonly ratio?: string;
  /** Null where it has no target. */
  readonly met: boolean | null;
}

/** `before` runs ahead of each round, and is not timed. */
export type Work = (() => unknown) | { before: () => unknown; run: () => unknown };

/**
 * The median time of each contender, in milliseconds. They take turns, so that a busy moment
 * costs them all alike, and the first rounds only warm them up.
 */
export async function measure<Name extends string>(
  contenders: Record<Name, Work>,
  { rounds = 9, warmUps = 2 }: { rounds?: number; warmUps?: number } = {},
): Promise<Record<Name, number>> {
  const entries = Object.entries<Work>(contenders).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = -warmUps; round < rounds; round++) {
    for (const { work, times } of entries) {
      if (typeof work !== 'function') await work.before();
      // Nobody should pay for the garbage of the one before.
      globalThis.gc?.({ type: 'minor' });
      const start = performance.now();
      await (typeof work === 'function' ? work() : work.run());
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)])) as Record<Name, number>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** "0.123 ms", "45.6 ms", "1.23 s" */
export function duration(milliseconds: number): string {
  const [value, unit] = milliseconds >= 1000 ? [milliseconds / 1000, 's'] : [milliseconds, 'ms'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

export function underLimit(work: string, milliseconds: number, limit: number): Row {
  return {
    work,
    target: `Under ${duration(limit)}`,
    ours: duration(milliseconds),
    met: milliseconds < limit,
  };
}

export function fasterThan(work: string, ours: number, peerName: string, peer: number, times: number): Row {
  return {
    work,
    target: `${times}× as fast`,
    peer: `${peerName}: ${duration(peer)}`,
    ours: duration(ours),
    ratio: `${(peer / ours).toFixed(1)}× as fast`,
    met: peer / ours >= times,
  };
}

export function beside(work: string, ours: number, peerName: string, peer: number): Row {
  return { ...fasterThan(work, ours, peerName, peer, 1), target: 'None', met: null };
}

export function withinCostOf(
  work: string,
  ours: number,
  floorName: string,
  floor: number,
  times: number,
): Row {
  return {
    work,
    target: `At most ${times}× the cost`,
    peer: `${floorName}: ${duration(floor)}`,
    ours: duration(ours),
    ratio: `${(ours / floor).toFixed(2)}× the cost`,
    met: ours / floor <= times,
  };
}

const scratch = mkdtempSync(join(tmpdir(), 'gatewright-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** An empty folder that goes away when the suite ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, 'part-'));
}

export function printCells(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
