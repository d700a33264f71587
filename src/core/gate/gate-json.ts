// A gate to and from the text of a .gate.json file.
import { migrate } from '../base/migrate.ts';
import { layOut, parseDocument, validate } from '../base/stored-json.ts';
import { GATE_FORMAT, GATE_VERSION, gateSchema, type Gate, type GateDraft } from './gate.ts';
import { GATE_MIGRATIONS } from './migrations.ts';

export const GATE_EXTENSION = '.gate.json';

/** Fills in a draft's defaults, and refuses one that could not be opened again. */
export function createGate(draft: GateDraft): Gate {
  return validate(
    gateSchema,
    { ...draft, format: GATE_FORMAT, version: GATE_VERSION },
    'The gate is not valid.',
  );
}

/** @param label What to call the text in an error, such as its file's name. */
export function parseGate(text: string, label: string = 'The gate'): Gate {
  const document = parseDocument(text, GATE_FORMAT, 'gate', label);
  return validate(gateSchema, migrate(document, GATE_MIGRATIONS, label), `${label} is damaged.`);
}

/** Keys come in the schema's order and each block has a line, so a small edit is a small diff. */
export function serializeGate(gate: Gate): string {
  return `${layOut(validate(gateSchema, gate, 'The gate cannot be saved.'))}\n`;
}
