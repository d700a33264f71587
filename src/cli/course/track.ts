// A recorded track: CSV with the columns time, x and z.
import type { TrackPoint } from '../../core/course/run.ts';
import { GatewrightError } from '../../core/errors.ts';
import { MAX_COORDINATE } from '../../core/gate/fields.ts';
import { csvRows } from '../csv.ts';

const COLUMNS = ['time', 'x', 'z'] as const;
type Column = (typeof COLUMNS)[number];

const HEADINGS: Record<Column, RegExp> = {
  time: /^((time|t|elapsed)(s|secs?|seconds)?|secs?|seconds)$/,
  x: /^(pos(ition)?)?x(pos(ition)?|blocks|m)?$/,
  z: /^(pos(ition)?)?z(pos(ition)?|blocks|m)?$/,
};

/** Such as 1,234, where the mark may be either a decimal or a thousands one. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const NUMBERS = {
  '.': /^[+-]?((\d{1,3}([, ']\d{3})+|\d+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i,
  ',': /^[+-]?((\d{1,3}([. ']\d{3})+|\d+)(,\d*)?|,\d+)(e[+-]?\d+)?$/i,
};
type DecimalMark = keyof typeof NUMBERS;

export function parseTrack(text: string, path: string): TrackPoint[] {
  const isColumn = (heading: string): boolean => columnOf(heading) !== undefined;
  const rows =
    text.trim() === '' ? [] : csvRows(text, path, { isColumn, example: 'time, x and z', implied: COLUMNS });
  if (rows.length < 2) throw new GatewrightError(`${path} needs at least two rows of time, x and z.`);
  const headings = [...new Set(rows.flatMap(({ cells }) => cells.map(([heading]) => heading)))];
  for (const column of COLUMNS) {
    if (!headings.some((heading) => columnOf(heading) === column))
      throw new GatewrightError(
        `${path} has no values in a column named ${column}. It needs time (in seconds), x and z.`,
      );
  }
  const columns = new Map(headings.map((heading) => [heading, columnOf(heading)]));
  const mark = decimalMark(
    rows.flatMap(({ cells }) =>
      cells.flatMap(([heading, cell]) => (columns.get(heading) ? [plain(cell)] : [])),
    ),
  );

  let latest = -Infinity;
  return rows.map(({ label, cells, fault }) => {
    const refuse = (cause: string): never => {
      throw new GatewrightError(`${path}, ${label}: ${cause}`);
    };
    const read = (column: Column): number => {
      const [cell, another] = cells
        .filter(([heading]) => columns.get(heading) === column)
        .map(([, each]) => plain(each));
      if (cell === undefined) return refuse(`${column} is missing.`);
      if (another !== undefined) refuse(`two columns give ${column}.`);
      if (!mark && cell.includes(',') && AMBIGUOUS.test(cell))
        refuse(
          `${column} is "${cell}", where the comma may mark decimals or thousands. Write it with a point or with no mark.`,
        );
      const value = column === 'time' ? secondsIn(cell, mark ?? '.') : numberIn(cell, mark ?? '.');
      if (!Number.isFinite(value)) refuse(`${column} is "${cell.slice(0, 40)}", which is not a number.`);
      if (column !== 'time' && Math.abs(value) > MAX_COORDINATE)
        refuse(`${column} is beyond the world border.`);
      return value;
    };
    if (fault) refuse(fault);
    const time = read('time');
    if (time < latest) refuse(`time goes back, from ${latest} to ${time}.`);
    latest = time;
    return { time, x: read('x'), z: read('z') };
  });
}

function columnOf(heading: string): Column | undefined {
  const bare = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return COLUMNS.find((column) => HEADINGS[column].test(bare));
}

function plain(cell: string): string {
  return cell.replace('\u2212', '-').replace(/\s/g, ' ').replaceAll('’', "'");
}

/** The mark that most of the numbers which can be read only one way have. */
function decimalMark(cells: readonly string[]): DecimalMark | undefined {
  const numbers = cells.map((cell) => cell.replace(/^.*:/, ''));
  const votes = (mark: DecimalMark, other: DecimalMark): number =>
    numbers.filter((cell) => NUMBERS[mark].test(cell) && !NUMBERS[other].test(cell)).length;
  const [points, commas] = [votes('.', ','), votes(',', '.')];
  return commas > points ? ',' : points > 0 ? '.' : undefined;
}

function numberIn(cell: string, mark: DecimalMark): number {
  if (!NUMBERS[mark].test(cell)) return NaN;
  return Number(cell.replace(mark === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.'));
}

/** 83.45, 01:23.45 or 0:01:23.45. */
function secondsIn(cell: string, mark: DecimalMark): number {
  if (!/^\d+(:[0-5]\d){1,2}([.,]\d+)?$/.test(cell)) return numberIn(cell, mark);
  return cell.split(':').reduce((total, part) => total * 60 + Number(part.replace(',', '.')), 0);
}
