// The JSON text of the files that users keep.
import type { ZodType } from 'zod';
import { describeIssues, GatewrightError, messageOf } from './errors.ts';
import type { StoredDocument } from './migrate.ts';

/** @param noun Completes "… is not a … file". */
export function parseDocument(text: string, format: string, noun: string, label: string): StoredDocument {
  if (text.trim() === '') throw new GatewrightError(`${label} is empty.`);
  let document: unknown;
  try {
    document = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    const cause = /^<{7} /m.test(text)
      ? 'it holds an unresolved merge conflict'
      : `it is not valid JSON (${messageOf(error)})`;
    throw new GatewrightError(`${label} is damaged: ${cause}.`);
  }
  if (
    typeof document !== 'object' ||
    document === null ||
    !('format' in document) ||
    document.format !== format
  ) {
    throw new GatewrightError(`${label} is not a ${noun} file: it lacks "format": "${format}".`);
  }
  return document;
}

/** Each item of a list has a line, so that a small edit is a small diff. */
export function layOut(value: unknown, indent: string = '', isListItem: boolean = false): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => isList || item !== undefined);
  const parts = entries.map(
    ([key, item]) => (isList ? '' : `${JSON.stringify(key)}: `) + layOut(item, inner, isList),
  );
  const [open, close] = isList ? '[]' : '{}';
  const fitsOneLine = isList
    ? isPlain(value)
    : entries.length === 0 || (isListItem && entries.every(([, item]) => isPlain(item)));
  if (fitsOneLine) return `${open}${parts.join(', ')}${close}`;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** A single value, or a list of numbers such as a position. */
function isPlain(value: unknown): boolean {
  if (Array.isArray(value)) return value.every((item) => typeof item === 'number');
  return typeof value !== 'object' || value === null;
}

/** @param failure Opens the error's message, which then names the fields that are wrong. */
export function validate<T>(schema: ZodType<T>, document: unknown, failure: string): T {
  const result = schema.safeParse(document);
  if (!result.success) throw new GatewrightError(`${failure} ${describeIssues(result.error)}`);
  return result.data;
}
