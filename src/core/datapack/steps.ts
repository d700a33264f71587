// The commands that take a gate from one frame to the next.
import { partition } from 'es-toolkit';
import { AIR, nameOf, type BlockState, type PlacedBlock } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { substanceOf } from '../blocks/substance.ts';
import { supportStep } from '../blocks/support.ts';
import type { FilledBlock } from '../frames/rigging.ts';

export interface Step {
  /** Each is the `execute` conditions under which a foreign block stands in one cell. */
  readonly obstacles: readonly string[];
  readonly changes: readonly string[];
}

/** Both frames are in the world's coordinates, and spelled for the pack's version. */
export function stepBetween(
  from: readonly FilledBlock[],
  to: readonly FilledBlock[],
  isStrict: boolean,
): Step {
  const [before, after] = [CellMap.of(from, ({ pos }) => pos), CellMap.of(to, ({ pos }) => pos)];
  const arriving = to.filter(
    ({ pos, state, contents }) => before.at(pos)?.state !== state || before.at(pos)?.contents !== contents,
  );
  const leaving = from.filter(({ pos }) => !after.at(pos));
  const setblock = ({ pos, state, contents }: FilledBlock): string =>
    `setblock ${pos.join(' ')} ${state}${contents?.snbt ?? ''}${isStrict ? ' strict' : ''}`;
  // By name alone, since the game reconnects fences and bars by itself.
  const remove = ({ pos, state }: PlacedBlock): string =>
    `execute if block ${pos.join(' ')} ${nameOf(state)} run ${setblock({ pos, state: AIR })}`;

  const [arrivingAttached, arrivingFree] = partition(arriving, ({ state }) => isAttached(state));
  const [leavingAttached, leavingFree] = partition(leaving, ({ state }) => isAttached(state));
  return {
    obstacles: arriving.map(({ pos }) => {
      const own = before.at(pos);
      const allowed = ['#minecraft:replaceable', ...(own ? [nameOf(own.state)] : [])];
      return allowed.map((block) => `unless block ${pos.join(' ')} ${block}`).join(' ');
    }),
    // Buttons and torches go first and come last, so that they are never left hanging.
    changes: [
      ...leavingAttached.map(remove),
      // The game does not set a block that is there already, so one sign would keep the text of another.
      ...arriving.filter(({ pos, state }) => before.at(pos)?.state === state).map(remove),
      ...arrivingFree.map(setblock),
      ...leavingFree.map(remove),
      ...arrivingAttached.map(setblock),
    ],
  };
}

function isAttached(state: BlockState): boolean {
  return substanceOf(state) === 'fitting' || substanceOf(state) === 'trifle' || supportStep(state) !== null;
}
