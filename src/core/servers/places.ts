// Gates name their places, and servers number them.
import { foldName, listOf } from '../base/text.ts';

export const PLACE_KINDS = ['domain', 'district', 'street'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export interface Place {
  readonly id: number;
  readonly name: string;
  /** The town of a district, where the server tells it. */
  readonly within?: string;
  /** The upload makes it. Until then its id is below zero. */
  readonly isNew?: boolean;
}

/** A place that a gate names and the server lacks. */
export interface MissingPlace {
  readonly kind: PlaceKind;
  readonly name: string;
}

/** `the district "Harbour" and the street "Quay"` */
export function listPlaces(places: readonly MissingPlace[]): string {
  return listOf(places.map(({ kind, name }) => `the ${kind} "${name}"`));
}

/** What a server offers to pick from. */
export type Places = Readonly<Record<PlaceKind | 'npcTemplate', readonly Place[]>>;

/**
 * The id that a choice stands for, or why there is none.
 * @param current The id that the gate has on the server, which settles a name that several places share.
 */
export function findPlace(
  places: readonly Place[],
  noun: string,
  choice: number | string,
  current?: number | null,
): number | { readonly problem: string } {
  // The specification has no routes for places, so a server may list none.
  if (typeof choice === 'number' && places.length === 0) return choice;
  const found = places.filter(({ id, name }) =>
    typeof choice === 'number' ? id === choice : foldName(name) === foldName(choice),
  );
  const place = found.length === 1 ? found[0] : found.find(({ id }) => id === current);
  if (place) return place.id;
  return {
    problem:
      found.length === 0
        ? `The server has no ${noun} ${JSON.stringify(choice)}.`
        : `Several ${noun}s are called "${choice}". Choose by id: ${found.map(({ id }) => id).join(', ')}.`,
  };
}

export function placeName(places: readonly Place[], id: number | null | undefined): string {
  return places.find((place) => place.id === id)?.name ?? '';
}
