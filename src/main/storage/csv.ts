// The rows of a CSV file, as spreadsheets save it and people type it.
import Papa from 'papaparse';
import { GatewrightError } from '../../core/base/errors.ts';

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

interface Columns {
  /** Whether a heading is one of ours, by which the header and the delimiter are found. */
  readonly isColumn: (heading: string) => boolean;
  /** Completes "Name its columns, such as …". */
  readonly example: string;
  /** The headings of a file that has no header, and just this many columns. */
  readonly implied?: readonly string[];
}

export function csvRows(text: string, path: string, { isColumn, example, implied }: Columns): ListRow[] {
  if (text.startsWith('PK\x03\x04')) throw new GatewrightError(`${path} is a workbook. Save it as CSV.`);
  // Excel reads a first line such as "sep=;" as a hint, and does not count it as a row.
  const body = text.replace(/\r\n?/g, '\n').replace(/^"?sep=.*\n/i, '');
  let best = { delimiter: ',', header: 0, known: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(body, { delimiter, preview: HEADER_SEARCH_ROWS });
    for (const [header, cells] of data.entries()) {
      const known = new Set(cells.filter(isColumn)).size;
      if (known > best.known) best = { delimiter, header, known };
    }
    // A comma may be a decimal mark, so any later delimiter that fits is the likelier one.
    if (best.known === 0) {
      const first = data.find((cells) => cells.some(tidy));
      if (implied && first?.length === implied.length) best = { delimiter, header: -1, known: 0 };
    }
  }
  if (best.known === 0 && best.header === 0)
    throw new GatewrightError(`${path} has no header row. Name its columns, such as ${example}.`);

  const { delimiter, header } = best;
  const { data, errors } = Papa.parse<string[]>(withoutPadding(body, delimiter), { delimiter });
  const headings = data[header]?.map(tidy) ?? implied!;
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
