/** `toLocaleString` looks its format up on each call, which long lists would feel. */
const AMOUNTS = new Intl.NumberFormat('en-US');

/** "1 block", "1,200 blocks". */
export function count(amount: number, noun: string, plural: string = `${noun}s`): string {
  return `${AMOUNTS.format(amount)} ${amount === 1 ? noun : plural}`;
}

/** "easing, ropes and cues". */
export function listOf(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words);
}

/** Orders by code unit, so that the result is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

const NAME_ORDER = new Intl.Collator('en', { numeric: true });

/** Orders as people do: "Gate 9" before "Gate 10". */
export function compareNames(a: string, b: string): number {
  return NAME_ORDER.compare(a, b);
}

/** A name as people compare it: whatever its letter case and spacing. */
export function foldName(name: string): string {
  return name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
}
