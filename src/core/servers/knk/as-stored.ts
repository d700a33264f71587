// What the server makes of a value. Both sides are compared in this form, or they would differ for ever.

/** .NET also counts U+0085 as white space. */
export function trimmed(text: string): string {
  return text.replace(/^[\s\u0085]+|(?<![\s\u0085])[\s\u0085]+$/g, '');
}

/** A 32-bit float, in the fewest digits that give it back. */
export function single(value: number): number {
  const stored = Math.fround(value);
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(stored.toPrecision(digits));
    if (Math.fround(short) === stored) return short;
  }
  return Number(stored.toPrecision(9));
}
