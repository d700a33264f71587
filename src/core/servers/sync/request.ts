// What the user asks of an upload.
import { isUndefined, omitBy } from 'es-toolkit';
import { z } from 'zod';
import { changesTo } from '../../base/schemas.ts';
import { gateSchema, type Gate } from '../../gate/gate.ts';
import { settingsSchema, type GateSettings } from '../../gate/settings.ts';
import { PLACE_KINDS, type Places } from '../places.ts';
import { worldNameSchema } from '../profile.ts';

/** A server's id, or a name. */
const placeChoiceSchema = z.union([z.int32().min(1), z.string().trim().min(1)]).optional();

/** The cells of a plan's row that were set. What is left out stays as the gate has it. */
export const rowEditSchema = z.object({
  domain: placeChoiceSchema,
  district: placeChoiceSchema,
  street: placeChoiceSchema,
  structure: z.string().optional(),
  worldName: worldNameSchema.optional(),
  timing: changesTo(gateSchema.shape.timing.unwrap()).optional(),
  /** `regionClosedId` is also the region id of a `knk` structure. */
  settings: changesTo(settingsSchema).optional(),
  /** For this row alone. */
  force: z.boolean().optional(),
  skip: z.boolean().optional(),
});

export const uploadOptionsSchema = z.object({
  /** Activate the gates that uploads from this library created, unless they have been active before. */
  activate: z.boolean().default(false),
  /** Overwrite changes made on the server. */
  force: z.boolean().default(false),
  ignoreChecks: z.boolean().default(false),
  /** Make the domains, districts and streets that gates name and the server lacks. */
  createPlaces: z.boolean().default(false),
  /** Applies to every row, under its own edit. */
  all: rowEditSchema.default({}),
  /** By gate id. */
  edits: z.record(z.string(), rowEditSchema).default({}),
});

export type RowEdit = z.infer<typeof rowEditSchema>;
export type UploadOptions = z.input<typeof uploadOptionsSchema>;

/** A gate to upload, or a file that should have held one. */
export type UploadSource =
  | { readonly gate: Gate; readonly path?: string }
  | { readonly gate?: undefined; readonly path: string; readonly error: string };

export function mergeEdits(under: RowEdit, over: RowEdit = {}): RowEdit {
  return {
    ...under,
    ...given(over),
    timing: { ...under.timing, ...given(over.timing) },
    settings: { ...under.settings, ...given(over.settings) },
  };
}

/** The same gate where the edit changes nothing, so that what is cached for it still counts. */
export function applyEdit(gate: Gate, edit: RowEdit, places: Places): Gate {
  const place = { ...gate.place, structure: edit.structure ?? gate.place.structure };
  for (const kind of PLACE_KINDS) {
    const choice = edit[kind];
    const name = typeof choice === 'number' ? places[kind].find(({ id }) => id === choice)?.name : choice;
    place[kind] = name ?? place[kind];
  }
  const timing = { ...gate.timing, ...given(edit.timing) };
  const settings: GateSettings = { ...gate.settings, ...given(edit.settings) };
  const isSame =
    JSON.stringify([place, timing, settings]) === JSON.stringify([gate.place, gate.timing, gate.settings]);
  return isSame ? gate : { ...gate, place, timing, settings };
}

function given<T extends object>(values: T | undefined): Partial<T> {
  return values ? omitBy(values, isUndefined) : {};
}
