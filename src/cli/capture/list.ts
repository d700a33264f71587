// The rows of a batch list, from CSV as spreadsheets save it or from JSON.
import Papa from 'papaparse';
import { GatewrightError, messageOf } from '../../core/errors.ts';

export interface ListRow {
  /** "row 4", as a spreadsheet numbers it, or "entry 3" of a JSON list. */
  readonly label: string;
  /** Those that are not empty. */
  readonly cells: readonly (readonly [heading: string, text: string])[];
  readonly fault?: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a title and notes may push the header. */
const HEADER_SEARCH_ROWS = 50;

/** @param isColumn Whether a heading is one of ours, by which the header and the delimiter are found. */
export function readList(text: string, path: string, isColumn: (heading: string) => boolean): ListRow[] {
  const isJson = /\.json$/i.test(path) || /^\s*(\[\s*[{\]]|\{)/.test(text);
  if (text.startsWith('PK\x03\x04')) throw new GatewrightError(`${path} is a workbook. Save it as CSV.`);
  const rows = text.trim() === '' ? [] : isJson ? jsonRows(text, path) : csvRows(text, path, isColumn);
  if (rows.length === 0) throw new GatewrightError(`${path} lists no gates.`);
  return rows;
}

function csvRows(text: string, path: string, isColumn: (heading: string) => boolean): ListRow[] {
  // Excel reads a first line such as "sep=;" as a hint, and does not count it as a row.
  const body = text.replace(/\r\n?/g, '\n').replace(/^"?sep=.*\n/i, '');
  let best = { delimiter: ',', header: 0, known: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(body, { delimiter, preview: HEADER_SEARCH_ROWS });
    for (const [header, cells] of data.entries()) {
      const known = new Set(cells.filter(isColumn)).size;
      if (known > best.known) best = { delimiter, header, known };
    }
  }
  if (best.known === 0)
    throw new GatewrightError(`${path} has no header row. Name its columns, such as name, seed and type.`);

  const { delimiter, header } = best;
  const { data, errors } = Papa.parse<string[]>(withoutPadding(body, delimiter), { delimiter });
  const headings = data[header]!.map(tidy);
  return data.flatMap((raw, index): ListRow[] => {
    const texts = raw.map(tidy);
    const isHeader = texts.every((cell, column) => cell === '' || cell === headings[column]);
    if (index <= header || isHeader || (texts[0]!.startsWith('#') && !texts.slice(1).some(Boolean)))
      return [];
    const cells = texts.flatMap((cell, column) => (cell ? [[headings[column] ?? '', cell] as const] : []));
    const label = `row ${index + 1}`;
    if (errors.some(({ row }) => row === index))
      return [{ label, cells, fault: 'A quotation mark is not closed.' }];
    if (texts.slice(headings.length).some(Boolean))
      return [
        {
          label,
          cells,
          fault: `It has more cells than the header. Put quotes around a cell that holds "${delimiter}".`,
        },
      ];
    return [{ label, cells }];
  });
}

/** People type a space after a comma, which would make the quote that follows part of the text. */
function withoutPadding(text: string, delimiter: string): string {
  return text.replace(new RegExp(`(^|[${delimiter}]) *("(?:[^"]|"")*")`, 'gm'), '$1$2');
}

function tidy(cell: string): string {
  return cell
    .replace(/[\u200B\uFEFF]/g, '')
    .trim()
    .replace(/^="(.*)"$/, '$1');
}

function jsonRows(text: string, path: string): ListRow[] {
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch (error) {
    throw new GatewrightError(`${path} is not valid JSON (${messageOf(error)}).`);
  }
  const list = isRecord(document) ? (document.gates ?? [document]) : document;
  if (!Array.isArray(list)) throw new GatewrightError(`${path} must hold a list of gates.`);
  return list.map((entry: unknown, index) => {
    const label = `entry ${index + 1}`;
    if (!isRecord(entry))
      return { label, cells: [], fault: 'It must be an object, such as {"seed": [1, 64, 3]}.' };
    const cells = Object.entries(entry).map(([key, value]) => [key, textOf(value)] as const);
    return { label, cells: cells.filter(([, cell]) => cell !== '') };
  });
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return value.trim();
  if (Array.isArray(value)) return value.map(textOf).join(',');
  if (isRecord(value) && 'x' in value) return textOf([value.x, value.y, value.z]);
  return value === null || value === undefined ? '' : JSON.stringify(value);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
