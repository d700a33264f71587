// The list's rows: each structure with its gates, and then the gates that have none.
import { partition, uniq } from 'es-toolkit';
import { compareNames, foldName } from '../../../core/base/text.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { withoutCapture, type Work } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';

export type Row =
  | {
      readonly kind: 'structure';
      readonly key: string;
      readonly name: string;
      readonly gates: readonly Gate[];
    }
  | { readonly kind: 'gate'; readonly key: string; readonly name: string; readonly gates: readonly [Gate] };

/** A lone gate file needs no list. */
export function isListed(work: Work): boolean {
  return withoutCapture(work).gates.size > (currentWorld() ? 0 : 1);
}

/** @param folded The keys of structures whose gates are not shown. */
export function rowsOf(
  gates: Iterable<Gate>,
  search: string = '',
  folded: ReadonlySet<string> = new Set(),
): Row[] {
  const words = foldName(search).split(' ');
  const matching = [...gates]
    .filter(({ name, place }) => words.every((word) => foldName(`${name} ${place.structure}`).includes(word)))
    .sort((a, b) => compareNames(a.name, b.name));
  const gateRow = (gate: Gate): Row => ({ kind: 'gate', key: gate.id, name: gate.name, gates: [gate] });
  const [loose, grouped] = partition(matching, ({ place }) => foldName(place.structure) === '');
  const structures = [...Map.groupBy(grouped, ({ place }) => foldName(place.structure))].sort(([a], [b]) =>
    compareNames(a, b),
  );
  return [
    ...structures.flatMap(([name, members]): Row[] => {
      const key = structureKey(name);
      return [
        { kind: 'structure', key, name: members[0]!.place.structure, gates: members },
        ...(folded.has(key) ? [] : members.map(gateRow)),
      ];
    }),
    ...loose.map(gateRow),
  ];
}

export function idsIn(rows: readonly Row[]): string[] {
  return uniq(rows.flatMap(({ gates }) => gates.map(({ id }) => id)));
}

/** No id has a space, so this cannot be a gate's key. */
export function structureKey(name: string): string {
  return `structure ${foldName(name)}`;
}
