// A gate to and from the text of a .gate.json file.
import { describeIssues, GatewrightError, messageOf } from '../errors.ts';
import { GATE_FORMAT, GATE_VERSION, gateSchema, type Gate, type GateDraft } from './gate.ts';
import { GATE_MIGRATIONS, migrate } from './migrations.ts';

export const GATE_EXTENSION = '.gate.json';

/** Fills in a draft's defaults, and refuses one that could not be opened again. */
export function createGate(draft: GateDraft): Gate {
  return validate({ ...draft, format: GATE_FORMAT, version: GATE_VERSION }, 'The gate is not valid.');
}

/** @param label What to call the text in an error, such as its file's name. */
export function parseGate(text: string, label: string = 'The gate'): Gate {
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
    document.format !== GATE_FORMAT
  ) {
    throw new GatewrightError(`${label} is not a gate file: it lacks "format": "${GATE_FORMAT}".`);
  }
  return validate(migrate(document, GATE_MIGRATIONS, label), `${label} is damaged.`);
}

/** Keys come in the schema's order and each block has a line, so a small edit is a small diff. */
export function serializeGate(gate: Gate): string {
  return `${layOut(validate(gate, 'The gate cannot be saved.'), '')}\n`;
}

function validate(document: unknown, failure: string): Gate {
  const result = gateSchema.safeParse(document);
  if (!result.success) throw new GatewrightError(`${failure} ${describeIssues(result.error)}`);
  return result.data;
}

function layOut(value: unknown, indent: string, isListItem: boolean = false): string {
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
