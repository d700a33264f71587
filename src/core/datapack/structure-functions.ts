// Sending a structure's gates as one sequence. The game works out `departures` of frames/sequence.ts in scores.
import { moveOf, WAYS, type Way } from '../gate/timing.ts';
import { increase, is, operate, set, storeWhether, when } from './commands.ts';
import type { FunctionFolder } from './function-folder.ts';
import type { PackGate } from './pack-gate.ts';
import { HEADINGS, ownScore, scratch, VERBS } from './scores.ts';

const LARGEST_SCORE = 2 ** 31 - 1;

/** A gate of no structure is one by itself, since its triggers obey its delays. */
export interface PackStructure {
  readonly members: readonly PackGate[];
  readonly folder: FunctionFolder;
}

export function writeStructure({ members, folder }: PackStructure): void {
  for (const way of WAYS) folder.define(VERBS[way], send(members, way));
  const opens = scratch('opens');
  folder.define('toggle', [
    set(opens, 1),
    ...members.map(({ scores }) => when(is(scores.open, 1), set(opens, 0))),
    ...WAYS.map((way) => when(is(opens, HEADINGS[way]), folder.call(VERBS[way]))),
  ]);
}

function send(members: readonly PackGate[], way: Way): string[] {
  const [start, isMidway, clock] = [scratch('start'), scratch('midway'), scratch('clock')];
  const isOpening = way === 'opening';
  const parts = members.map(({ gate, folder, scores: { tick, heading, wait } }) => {
    const { ticks, delay } = moveOf(gate.timing, way);
    const [notClosed, notOpen] = [is(tick, '1..'), is(tick, `..${ticks - 1}`)];
    const [hasLeft, isNotThere] = isOpening ? [notClosed, notOpen] : [notOpen, notClosed];
    const turns = ownScore(gate, 'turns');
    return {
      join: [
        storeWhether(turns, `unless score ${heading} matches ${HEADINGS[way]}`),
        folder.call(VERBS[way]),
        set(clock, isOpening ? 0 : ticks),
        operate(clock, isOpening ? '+=' : '-=', tick),
        increase(clock, delay),
        when(hasLeft, set(isMidway, 1)),
        when(isNotThere, operate(start, '<', clock)),
        when([is(turns, 1), isNotThere], operate(wait, '=', clock)),
      ],
      skip: when([is(isMidway, 1), is(turns, 1), isNotThere], operate(wait, '-=', start)),
    };
  });
  return [
    set(start, LARGEST_SCORE),
    set(isMidway, 0),
    ...parts.flatMap(({ join }) => join),
    ...parts.map(({ skip }) => skip),
  ];
}
