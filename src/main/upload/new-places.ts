// The domains, districts and streets that gates name and a server lacks. A plan counts them in under ids below
// zero, and only a run makes them.
import { uniqBy } from 'es-toolkit';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { foldName } from '../../core/base/text.ts';
import {
  listPlaces,
  PLACE_KINDS,
  type MissingPlace,
  type Place,
  type PlaceKind,
  type Places,
} from '../../core/servers/places.ts';
import { isSent, type PlanRow } from '../../core/servers/sync/plan.ts';
import type { Candidate } from './plan-row.ts';
import { placeChoice } from './prepare.ts';
import type { Survey } from './survey.ts';

export function missingPlacesOf(
  { client, places }: Survey,
  candidates: readonly Candidate[],
): MissingPlace[] {
  return client.dialect.placeKinds.flatMap((kind) => {
    const known = new Set(places[kind].map(({ name }) => foldName(name)));
    const names = candidates
      .map(({ gate, edit }) => !edit.skip && placeChoice(gate, edit, kind))
      .filter(
        (name): name is string => typeof name === 'string' && name !== '' && !known.has(foldName(name)),
      );
    return uniqBy(names, foldName).map((name) => ({ kind, name }));
  });
}

export function withNewPlaces(places: Places, missing: readonly MissingPlace[]): Places {
  const all = { ...places };
  missing.forEach(
    ({ kind, name }, index) => (all[kind] = [...all[kind], { id: -1 - index, name, isNew: true }]),
  );
  return all;
}

interface NeededPlace extends MissingPlace {
  readonly place: Place;
  /** The first row that goes there. */
  readonly row: PlanRow;
}

/** Those of gates that are sent, each before the places within it. */
export function neededPlaces(places: Places, rows: readonly PlanRow[]): NeededPlace[] {
  return PLACE_KINDS.flatMap((kind) =>
    places[kind].flatMap((place) => {
      const row = place.id < 0 && rows.find((each) => isSent(each) && each.values?.[kind] === place.id);
      return row ? { kind, name: place.name, place, row } : [];
    }),
  );
}

/** Gives the same places, with the ids that the server gave. */
export async function createPlaces(
  { client }: Survey,
  places: Places,
  needed: readonly NeededPlace[],
): Promise<Places> {
  const all = { ...places };
  const made = new Map<number | null, number>();
  for (const { kind, name, place, row } of needed) {
    const parentKind: PlaceKind | undefined = PLACE_KINDS[PLACE_KINDS.indexOf(kind) - 1];
    const parent = parentKind ? row.values![parentKind] : null;
    const id = await client.ensurePlace!(kind, name, made.get(parent) ?? parent).catch((error: unknown) => {
      throw new GatewrightError(
        `No gate was sent, since ${listPlaces([{ kind, name }])} could not be created. ${messageOf(error)}`,
      );
    });
    made.set(place.id, id);
    all[kind] = all[kind].map((each) => (each === place ? { ...place, id } : each));
  }
  return all;
}
