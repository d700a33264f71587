// Rewrites src/core/cues/names.table.json from the game's registries:
//   npm run script -- scripts/extract-cue-table.ts FOLDER
// FOLDER has a versions.json of ids and data versions, and a VERSION/registries.json of names for some of them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

type Registry = 'sound_event' | 'particle_type';

/** A command that names one of these without its options fails, in some version or in all. */
const NEEDS_OPTIONS =
  /^(block.*|dust|dust_color_transition|dust_pillar|entity_effect|falling_dust|flash|geyser.*|item|sculk_charge|shriek|tinted_leaves|trail|vibration)$/;
const MUSIC = /^music/;

const folder = process.argv[2] ?? '.';
const read = <T>(path: string): T => JSON.parse(readFileSync(join(folder, path), 'utf8')) as T;

const versions = read<{ id: string; data_version: number }[]>('versions.json')
  .filter(({ id }) => existsSync(join(folder, id, 'registries.json')))
  .sort((a, b) => a.data_version - b.data_version);
const registries = versions.map(({ id }) => read<Record<Registry, string[]>>(`${id}/registries.json`));

/** Names by the versions that have them: "0111" is all but the first. */
function grouped(registry: Registry, leftOut: RegExp): Record<string, string> {
  const names = [...new Set(registries.flatMap((each) => each[registry]))].filter(
    (name) => !leftOut.test(name),
  );
  const groups = Map.groupBy(names.sort(), (name) =>
    registries.map((each) => Number(each[registry].includes(name))).join(''),
  );
  return Object.fromEntries([...groups].map(([mask, group]) => [mask, group.join(' ')]));
}

const table = {
  versions: versions.map((version) => version.data_version),
  sound: grouped('sound_event', MUSIC),
  particles: grouped('particle_type', NEEDS_OPTIONS),
};
writeFileSync(
  new URL('../src/core/cues/names.table.json', import.meta.url),
  `${JSON.stringify(table, null, 1)}\n`,
);
