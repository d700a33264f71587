// Which cues a version of the game can play. One particle that it cannot read would stop a whole function from loading.
import type { Cue } from '../gate/cues.ts';
import { dataPackVersionNamed, type DataPackVersion } from './version.ts';

const ALWAYS_WITH_OPTIONS = `
  block block_crumble block_marker dust dust_color_transition dust_pillar falling_dust geyser geyser_base
  geyser_plume geyser_poof item sculk_charge shriek tinted_leaves trail vibration`;

/** The particles that need a colour, a block or the like, by the release from which they do. */
const OPTIONS_SINCE = new Map([
  ...ALWAYS_WITH_OPTIONS.trim()
    .split(/\s+/)
    .map((name) => [`minecraft:${name}`, '1.20'] as const),
  ['minecraft:entity_effect', '1.20.5'],
  ['minecraft:flash', '1.21.9'],
]);

export function whyLeftOut(cue: Cue, version: DataPackVersion): string | undefined {
  const since = cue.kind === 'particles' ? OPTIONS_SINCE.get(cue.id) : undefined;
  if (since && version.dataVersion >= dataPackVersionNamed(since).dataVersion)
    return 'it needs options, which a cue cannot give';
  return isKnown(cue, version) ? undefined : `Minecraft ${version.name} does not have it`;
}

/** The game takes any name for a sound, since a resource pack may add it. */
function isKnown({ kind, id }: Cue, _version: DataPackVersion): boolean {
  return kind === 'sound' || id.startsWith('minecraft:');
}
