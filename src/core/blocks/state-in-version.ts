// Spells a state as another version of the game does, for servers that are newer or older than the save.
import { blockState, nameOf, propertiesOf, type BlockName, type BlockState } from './block-state.ts';
import { defaultProperties, definitionOf, isVanillaState } from './registry.ts';

/** One block's names over the years. */
const RENAMES: readonly (readonly BlockName[])[] = [
  ['minecraft:sign', 'minecraft:oak_sign'],
  ['minecraft:wall_sign', 'minecraft:oak_wall_sign'],
  ['minecraft:grass_path', 'minecraft:dirt_path'],
  ['minecraft:grass', 'minecraft:short_grass'],
  ['minecraft:chain', 'minecraft:iron_chain'],
];

/** A wall's sides were true or false before 1.16. */
const WALL_SIDES: Readonly<Record<string, string>> = {
  true: 'low',
  false: 'none',
  low: 'true',
  tall: 'true',
  none: 'false',
};

/** Properties that the version lacks are dropped. Undefined where it lacks the block. */
export function stateInVersion(state: BlockState, dataVersion: number): BlockState | undefined {
  const names = RENAMES.find((each) => each.includes(nameOf(state))) ?? [nameOf(state)];
  const name = names.find((each) => definitionOf(each, dataVersion));
  if (!name) return undefined;
  const definition = definitionOf(name, dataVersion)!;
  const properties: Record<string, string> = {};
  for (const [key, value] of Object.entries(propertiesOf(state))) {
    const values = Object.hasOwn(definition, key) ? definition[key]! : [];
    const spelling = values.find(
      (each) => each === value || (name.endsWith('_wall') && each === WALL_SIDES[value]),
    );
    if (spelling !== undefined) properties[key] = spelling;
  }
  return blockState(name, properties);
}

export interface Spelling {
  /** The state itself where the fit is `lacking`. */
  readonly state: BlockState;
  /** A `partial` spelling has lost a property that was not at its default. The last two say that the version lacks the block. */
  readonly fit: 'whole' | 'partial' | 'fallback' | 'lacking';
}

/** What to write for a state in a version, and how well that fits. Each writer decides which fits it accepts. */
export function spellState(state: BlockState, dataVersion: number, fallback?: BlockState | null): Spelling {
  if (isVanillaState(state, dataVersion)) return { state, fit: 'whole' };
  const spelled = stateInVersion(state, dataVersion);
  if (!spelled) {
    const substitute = fallback && stateInVersion(fallback, dataVersion);
    return substitute ? { state: substitute, fit: 'fallback' } : { state, fit: 'lacking' };
  }
  const [kept, defaults] = [propertiesOf(spelled), defaultProperties(nameOf(state))];
  const isWhole = Object.entries(propertiesOf(state)).every(
    ([key, value]) => key in kept || value === defaults[key],
  );
  return { state: spelled, fit: isWhole ? 'whole' : 'partial' };
}

/** A state under its own name, and then under the others that its block has had. */
export function spellingsOf(state: BlockState): BlockState[] {
  const others = RENAMES.find((each) => each.includes(nameOf(state)))?.filter(
    (name) => name !== nameOf(state),
  );
  return [state, ...(others ?? []).map((name) => blockState(name, propertiesOf(state)))];
}
