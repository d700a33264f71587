// The input of the course command. `parseTrack` reads a recorded track, which is CSV with the columns time, x
// and z, under the headings and number formats that loggers and spreadsheets write.
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { MAX_COORDINATE } from '../../core/blocks/schemas.ts';
import type { TrackPoint } from '../../core/course/run.ts';
import { csvRows, type ListRow } from '../../main/storage/csv.ts';
import { decimalMarkOf, numberIn, type DecimalMark } from '../../main/storage/numbers.ts';

const COLUMNS = ['time', 'x', 'z'] as const;
type Column = (typeof COLUMNS)[number];

const HEADINGS: Record<Column, RegExp> = {
  time: /^((time|t|elapsed)(s|secs?|seconds)?|secs?|seconds)$/,
  x: /^(pos(ition)?)?x(pos(ition)?|blocks|m)?$/,
  z: /^(pos(ition)?)?z(pos(ition)?|blocks|m)?$/,
};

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
  // The seconds of a clock time show the mark too.
  const mark = decimalMarkOf(
    rows.flatMap(({ cells }) =>
      cells.flatMap(([heading, cell]) => (columns.get(heading) ? [cell.replace(/^.*:/, '0')] : [])),
    ),
  );
  const read = ({ cells }: ListRow, column: Column): number => {
    const [cell, another] = cells.filter(([heading]) => columns.get(heading) === column);
    if (another) throw new GatewrightError(`two columns give ${column}.`);
    return valueIn(cell?.[1], column, mark);
  };

  let latest = -Infinity;
  return rows.map((row) => {
    try {
      if (row.fault) throw new GatewrightError(row.fault);
      const time = read(row, 'time');
      if (time < latest) throw new GatewrightError(`time goes back, from ${latest} to ${time}.`);
      latest = time;
      return { time, x: read(row, 'x'), z: read(row, 'z') };
    } catch (error) {
      throw new GatewrightError(`${path}, ${row.label}: ${messageOf(error)}`);
    }
  });
}

function columnOf(heading: string): Column | undefined {
  const bare = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return COLUMNS.find((column) => HEADINGS[column].test(bare));
}

function valueIn(cell: string | undefined, column: Column, mark: DecimalMark | undefined): number {
  if (cell === undefined) throw new GatewrightError(`${column} is missing.`);
  const value = (column === 'time' ? clockSeconds(cell) : undefined) ?? numberIn(cell, column, mark) ?? NaN;
  if (!Number.isFinite(value))
    throw new GatewrightError(`${column} is "${cell.slice(0, 40)}", which is not a number.`);
  if (column !== 'time' && Math.abs(value) > MAX_COORDINATE)
    throw new GatewrightError(`${column} is beyond the world border.`);
  return value;
}

/** 01:23.45 or 0:01:23.45. */
function clockSeconds(cell: string): number | undefined {
  if (!/^\d+(:[0-5]\d){1,2}([.,]\d+)?$/.test(cell)) return undefined;
  return cell.split(':').reduce((total, part) => total * 60 + Number(part.replace(',', '.')), 0);
}
