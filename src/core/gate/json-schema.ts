import { z } from 'zod';
import { GATE_VERSION, gateSchema } from './gate.ts';

/** The gate file as a JSON Schema, for editors and other programs. A field with a default may be left out. */
export function gateJsonSchema(): object {
  return {
    title: `Gatewright gate, format version ${GATE_VERSION}`,
    ...z.toJSONSchema(gateSchema, { io: 'input' }),
  };
}
