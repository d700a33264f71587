import { GatewrightError } from '../../core/base/errors.ts';
import { END, NETHER, OVERWORLD, type SourceInfo } from '../../core/blocks/source-info.ts';

export { END, NETHER };

const ALIASES = new Map([
  ...['world', 'normal', 'dim0', '0'].map((alias) => [alias, OVERWORLD] as const),
  ...['nether', 'world_nether', 'dim-1', '-1'].map((alias) => [alias, NETHER] as const),
  ...['end', 'world_the_end', 'dim1', '1'].map((alias) => [alias, END] as const),
]);

/** The full name of a dimension as people type it, or of the source's first if none is given. */
export function resolveDimension(info: SourceInfo, typed?: string): string {
  const names = info.dimensions.map(({ name }) => name);
  if (typed === undefined) return names[0]!;
  if (names.includes(typed)) return typed;

  const text = typed.trim().toLowerCase().replace(/\s+/g, '_');
  const spellings = [text, `minecraft:${text}`, ALIASES.get(text.replace(/^minecraft:/, ''))];
  const exact = spellings
    .map((spelling) => names.find((name) => name.toLowerCase() === spelling))
    .find(Boolean);
  if (exact) return exact;
  const [modded, another] = names.filter((name) => name.toLowerCase().endsWith(`:${text}`));
  if (modded && !another) return modded;
  throw new GatewrightError(`${info.name} has no dimension "${typed}". It has ${names.join(', ')}.`);
}
