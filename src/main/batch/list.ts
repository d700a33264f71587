// The rows of a batch list, from CSV as spreadsheets save it or from JSON.
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { csvRows, type ListRow } from '../storage/csv.ts';
import { decimalMarkOf } from '../storage/numbers.ts';
import { isSettingColumn, numberCells, type BatchRow } from './columns.ts';

/** @param isColumn Whether a heading is one of ours, by which the header and the delimiter are found. */
export function readList(text: string, path: string, isColumn: (heading: string) => boolean): BatchRow[] {
  const isJson = /\.json$/i.test(path) || /^\s*(\[\s*[{\]]|\{)/.test(text);
  const rows =
    text.trim() === ''
      ? []
      : isJson
        ? jsonRows(text, path)
        : csvRows(text, path, { isColumn, example: 'name, seed and type' });
  if (rows.length === 0) throw new GatewrightError(`${path} lists no gates.`);
  const decimalMark = isJson ? '.' : decimalMarkOf(rows.flatMap(numberCells));
  return rows.map((row) => ({ ...row, decimalMark }));
}

/** It reads the text and not the JSON, so that a damaged list is still told from a damaged gate. */
export function isJsonList(text: string): boolean {
  return /^\s*\[|"gates"\s*:\s*\[|^\s*\{[^{]*"(click|seeds?|ref1)"\s*:/i.test(text);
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
    // A gate file has its settings under one key, and an entry may too.
    const { settings, ...rest } = entry;
    const cells = Object.entries(isRecord(settings) ? { ...rest, ...settings } : entry).map(
      ([key, value]) => {
        const isStructured = isSettingColumn(key) && typeof value === 'object' && value !== null;
        return [key, isStructured ? JSON.stringify(value) : textOf(value)] as const;
      },
    );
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
