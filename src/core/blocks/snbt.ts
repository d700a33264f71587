// Reads SNBT, the text form of the game's tags, in the one spelling that main/nbt/snbt.ts writes: no spaces, and
// strings quoted as JSON. The tags come out in the shape that main/nbt/nbt.ts writes as bytes.

export interface SnbtTag {
  readonly type: string;
  readonly value: unknown;
}

const MAX_DEPTH = 32;
const NUMBER_TYPES = { b: 'byte', s: 'short', '': 'int', L: 'long', f: 'float', d: 'double' } as const;
const BITS = { b: 8, s: 16, '': 32, L: 64 } as const;
const STRING = /"(?:[^"\\]|\\.)*"/y;

/** The tags of a compound, or undefined if the text is not one. */
export function parseSnbt(text: string): Record<string, SnbtTag> | undefined {
  let at = 0;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const [found] = pattern.exec(text) ?? [];
    at += found?.length ?? 0;
    return found;
  };
  const fail = (): never => {
    throw new SyntaxError();
  };
  const items = <T>(end: RegExp, item: () => T): T[] => {
    const all: T[] = [];
    while (!take(end)) all.push(all.length === 0 || take(/,/y) ? item() : fail());
    return all;
  };
  const value = (depth: number): SnbtTag => {
    if (depth > MAX_DEPTH) fail();
    if (take(/\{/y)) {
      const entries = items(/\}/y, () => {
        const name = take(/[\w.+-]+/y) ?? (JSON.parse(take(STRING) ?? fail()) as string);
        return [name, take(/:/y) ? value(depth + 1) : fail()] as const;
      });
      return { type: 'compound', value: Object.fromEntries(entries) };
    }
    const list = take(/\[(I;)?/y);
    if (list) {
      const all = items(/\]/y, () => value(depth + 1));
      const type = list === '[' ? (all[0]?.type ?? 'end') : 'int';
      const values = all.map((each) => (each.type === type ? each.value : fail()));
      return list === '['
        ? { type: 'list', value: { type, value: values } }
        : { type: 'intArray', value: values };
    }
    const quoted = take(STRING);
    if (quoted) return { type: 'string', value: JSON.parse(quoted) };
    const decimal = take(/-?\d+(\.\d+)?(e[+-]?\d+)?[fd]/y);
    if (decimal) return { type: NUMBER_TYPES[decimal.at(-1) as 'f' | 'd'], value: parseFloat(decimal) };
    const whole = BigInt(take(/-?\d+/y) ?? fail());
    const suffix = (take(/[bsL]/y) ?? '') as keyof typeof BITS;
    if (BigInt.asIntN(BITS[suffix], whole) !== whole) fail();
    return { type: NUMBER_TYPES[suffix], value: suffix === 'L' ? whole : Number(whole) };
  };
  try {
    const root = value(0);
    return root.type === 'compound' && at === text.length
      ? (root.value as Record<string, SnbtTag>)
      : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
