// The one rule for the numbers in lists and tracks, which spreadsheets spell in many ways.
import { GatewrightError } from '../../core/base/errors.ts';

export type DecimalMark = '.' | ',';

/** Nothing writes both groups of thousands and an exponent, and a grouped number has one mark and no leading 0. */
const SPELLINGS: Record<DecimalMark, RegExp> = {
  '.': /^[+-]?([1-9]\d{0,2}([, '])\d{3}(\2\d{3})*(\.\d*)?|(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?)$/i,
  ',': /^[+-]?([1-9]\d{0,2}([. '])\d{3}(\2\d{3})*(,\d*)?|(\d+(,\d*)?|,\d+)(e[+-]?\d+)?)$/i,
};

/** The mark that a file's numbers show it to use, unless they show none or both. */
export function decimalMarkOf(cells: Iterable<string>): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  for (const cell of cells) {
    const [point, comma] = readingsOf(cell);
    if ((point === undefined) !== (comma === undefined)) shown.add(point === undefined ? ',' : '.');
  }
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** Undefined for what is no number. One with two readings is refused, unless the file's mark decides. */
export function numberIn(cell: string, column: string, mark: DecimalMark | undefined): number | undefined {
  const [point, comma] = readingsOf(cell);
  if (point === undefined || comma === undefined || point === comma) return point ?? comma;
  if (mark) return mark === '.' ? point : comma;
  const [name, whole, fraction] = cell.includes(',') ? ['comma', point, comma] : ['point', comma, point];
  const decimals = Number.isInteger(fraction) ? fraction : fraction.toFixed(4);
  throw new GatewrightError(
    `${column} is "${cell}", where the ${name} may mark thousands or decimals. Write ${whole} or ${decimals}.`,
  );
}

/** With a decimal point, and with a decimal comma. */
function readingsOf(cell: string): [number | undefined, number | undefined] {
  const text = cell
    .replace(/[−–]/g, '-')
    .replace(/\s/g, ' ')
    .replaceAll('’', "'")
    // An apostrophe tells a spreadsheet that "-5" is no formula, and accountants write it as (5).
    .replace(/^'/, '')
    .replace(/^\((.*)\)$/, '-$1');
  const read = (mark: DecimalMark, groups: RegExp): number | undefined =>
    SPELLINGS[mark].test(text) ? Number(text.replace(groups, '').replace(',', '.')) : undefined;
  return [read('.', /[, ']/g), read(',', /[. ']/g)];
}
