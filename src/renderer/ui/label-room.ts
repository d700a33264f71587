// Which labels can be shown without overprinting.

const MOST_LABELS = 60;
/** About what a label takes up, in pixels. */
const [LETTER_WIDTH, PADDING, HEIGHT] = [7, 16, 22];

interface Spot {
  readonly name: string;
  readonly x: number;
  readonly y: number;
}

/** Earlier ones win. */
export function withRoom<T extends Spot>(spots: readonly T[]): T[] {
  const kept: T[] = [];
  for (const spot of spots)
    if (kept.length < MOST_LABELS && !kept.some((other) => covers(spot, other))) kept.push(spot);
  return kept;
}

export function covers(a: Spot, b: Spot): boolean {
  return (
    Math.abs(a.y - b.y) < HEIGHT &&
    Math.abs(a.x - b.x) < ((a.name.length + b.name.length) * LETTER_WIDTH) / 2 + PADDING
  );
}
