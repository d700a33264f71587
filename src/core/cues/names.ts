// What a cue can play, and when. This file has the game's names for sounds and particles. families.ts sorts them
// into the kinds that the preview has a stand-in for, and firings.ts lists each time that a gate's cues play.
import { once } from 'es-toolkit';
import { cueSchema, type Cue } from '../gate/cues.ts';
import { isGateLike } from './families.ts';
import table from './names.table.json' with { type: 'json' };

const GAME = 'minecraft:';

/** For each name, a 1 or a 0 for each of the table's versions. */
const masks = once((): Record<Cue['kind'], ReadonlyMap<string, string>> => {
  const unpack = (groups: Record<string, string>): Map<string, string> =>
    new Map(
      Object.entries(groups).flatMap(([mask, names]) => names.split(' ').map((name) => [GAME + name, mask])),
    );
  return { sound: unpack(table.sound), particles: unpack(table.particles) };
});

/**
 * Whether a version is sure to play it. Between two of the table's versions, both must have the name. A sound in
 * another namespace is left to its resource pack, but no pack can add a particle.
 */
export function isInVersion(kind: Cue['kind'], id: string, dataVersion: number): boolean {
  if (!id.startsWith(GAME)) return kind === 'sound';
  const mask = masks()[kind].get(id);
  const before = table.versions.findLastIndex((version) => version <= dataVersion);
  const after = table.versions.findIndex((version) => version >= dataVersion);
  return [before, after].every((index) => index < 0 || mask?.[index] === '1');
}

export function isGameName(kind: Cue['kind'], id: string): boolean {
  return masks()[kind].has(id);
}

export function isInEveryVersion(kind: Cue['kind'], id: string): boolean {
  return table.versions.every((version) => isInVersion(kind, id, version));
}

export function shortName(id: string): string {
  return id.replace(GAME, '');
}

/** The game's names that hold every word, with those that suit a gate first. A sound's own name may be typed too. */
export function findNames(kind: Cue['kind'], search: string): string[] {
  const text = search.trim().toLowerCase();
  const words = shortName(text).split(/\s+/);
  const rank = (id: string): number => (isGateLike(id) ? 0 : 2) + Number(!isInEveryVersion(kind, id));
  const found = [...masks()[kind].keys()]
    .filter((id) => words.every((word) => shortName(id).includes(word)))
    .map((id) => ({ id, rank: shortName(id) === shortName(text) ? -1 : rank(id) }))
    .sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
  const typed = text.includes(':') ? text : GAME + text;
  const isOwn = kind === 'sound' && !found.includes(typed) && cueSchema.shape.id.safeParse(typed).success;
  return isOwn && (text.includes(':') || found.length === 0) ? [...found, typed] : found;
}
