// Turns and mirrors block states by their properties, so that modded blocks turn too.
import { nameOf, pathOf, propertiesOf, withProperties, type BlockState } from './block-state.ts';
import { defaultProperties, definitionOf, isVanillaState } from './registry.ts';
import { turnProperties } from './turn-properties.ts';
import { mirrorAlong, quarterTurns, type Axis, type Turn } from './turn.ts';

/** Blocks that only stand upright, though no property says so. */
const UPRIGHT_ONLY =
  /(torch|carpet|pressure_plate|sapling|candle|cauldron|flower_pot|cake|^snow|^scaffolding|^brewing_stand|^enchanting_table|^composter|^daylight_detector|^dirt_path|^farmland)$|^potted_/;

/** A block that has no form for the turn, such as a slab on its side, stays as it is. */
export function turnState(state: BlockState, turn: Turn): BlockState {
  return turned(state, turn) ?? state;
}

/** Right-handed, as `quarterTurns`. */
export function rotateState(state: BlockState, axis: Axis, quarters: number): BlockState {
  return turnState(state, quarterTurns(axis, quarters));
}

export function mirrorState(state: BlockState, axis: Axis): BlockState {
  return turnState(state, mirrorAlong(axis));
}

/** Whether the game can show this block so turned. Every block can turn about y. */
export function hasTurnedForm(state: BlockState, turn: Turn): boolean {
  const staysUpright = turn[1][1] === 1;
  return staysUpright || (!UPRIGHT_ONLY.test(pathOf(state)) && turned(state, turn) !== undefined);
}

function turned(state: BlockState, turn: Turn): BlockState | undefined {
  const name = nameOf(state);
  // A log with no axis given stands upright, and must still tip over.
  const properties = { ...(isVanillaState(state) && defaultProperties(name)), ...propertiesOf(state) };
  const changes = turnProperties({ path: pathOf(state), properties, definition: definitionOf(name) }, turn);
  if (!changes) return undefined;
  const differing = Object.entries(changes).filter(([key, value]) => properties[key] !== value);
  return differing.length > 0 ? withProperties(state, Object.fromEntries(differing)) : state;
}
