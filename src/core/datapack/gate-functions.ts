// One gate's travel, as rehearsal/movement.ts has it: setting off, turning round, waiting, jamming and arriving.
import { reelOf } from '../frames/reel.ts';
import { departureTick } from '../frames/sequence.ts';
import { moveOf, otherWay, WAYS, type Way } from '../gate/timing.ts';
import { clearOldBoxes } from './click-boxes.ts';
import { differs, increase, is, operate, set, storeWhether, when } from './commands.ts';
import { cueCommands } from './cue-commands.ts';
import type { PackGate } from './pack-gate.ts';
import {
  AT_REST,
  HEADINGS,
  instantNumber,
  instantsOf,
  OBJECTIVES,
  STALE,
  ticksFromClosed,
  VERBS,
} from './scores.ts';
import { stepWriter, type StepWriter } from './step-functions.ts';

const POSES = { opening: 'open', closing: 'closed' } as const;

/** @param where The conditions under which it may move: its dimension, and the chunks that it waits for. */
export function writeGate(packed: PackGate, where: readonly string[]): void {
  const { folder, scores } = packed;
  const { open, heading, wait, armed } = scores;
  const step = stepWriter(packed);

  const obey = folder.define('obey', [
    set(armed, 0),
    ...WAYS.map((way) => when([is(open, HEADINGS[way]), differs(open, heading)], setOff(packed, way))),
  ]);
  folder.define('toggle', [storeWhether(open, is(open, 0)), obey]);
  for (const way of WAYS) {
    folder.define(VERBS[way], [set(open, HEADINGS[way]), obey]);
    folder.define(`assume_${POSES[way]}`, [set(armed, 0), arrive(packed, way), forgetBoxes(packed)]);
  }

  const advance = folder.define('advance', [
    ...WAYS.map((way) => when([is(wait, 0), is(heading, HEADINGS[way])], move(packed, way, step))),
    when(is(wait, '1..'), increase(wait, -1)),
  ]);
  folder.define('tick', [
    when(differs(open, heading), obey),
    when([is(wait, '0..'), ...where], advance),
    ...clearOldBoxes(packed, where),
  ]);
  folder.define('load', load(packed));
}

function load(packed: PackGate): string[] {
  const { gate, folder, scores } = packed;
  const { tick, open, heading, shown, wait } = scores;
  const { durationTicks } = gate.timing;
  // The first release kept only `tick` and `open`. A heading that differs makes the gate set off again from there.
  const adopt = folder.define('adopt', [
    operate(shown, '=', tick),
    when(is(tick, `${durationTicks}..`), set(shown, instantNumber({ way: 'closing', tick: 0 }))),
    storeWhether(heading, is(open, 0)),
    folder.call('obey'),
  ]);
  return [
    ...OBJECTIVES.map((objective) => `scoreboard objectives add ${objective} dummy`),
    when(
      `unless score ${tick} matches 0..`,
      folder.call(`assume_${gate.leaves[0]!.capture?.pose ?? 'closed'}`),
    ),
    when(`unless score ${heading} matches 0..`, adopt),
    when([is(wait, AT_REST), is(heading, HEADINGS.opening)], set(tick, durationTicks)),
    // After a crash, the scores and the entities may have been saved at different times.
    forgetBoxes(packed),
  ];
}

function forgetBoxes({ scores: { boxes } }: PackGate): string {
  return when(is(boxes, '0..'), set(boxes, STALE));
}

/** No block moves yet, so `shown` stays, and a gate that turns twice before it moves is where it was. */
function setOff(packed: PackGate, way: Way): string {
  const { gate, folder, scores } = packed;
  const { tick, jammed, heading, shown, wait } = scores;
  const turns = instantsOf(gate)
    .filter((at) => at.way !== way)
    .map((at) => {
      const from = { way, tick: departureTick(gate, at, way) };
      return [instantNumber(at), set(tick, ticksFromClosed(gate, from))] as const;
    });
  return folder.define(`${way}/start`, [
    set(heading, HEADINGS[way]),
    set(wait, 0),
    set(jammed, 0),
    operate(tick, '=', shown),
    increase(tick, lead(packed, way)),
    ...folder.lookUp(shown, turns),
  ]);
}

/** By how much `tick` exceeds `shown`, all along a way. */
function lead({ gate }: PackGate, way: Way): number {
  return ticksFromClosed(gate, { way, tick: 0 }) - instantNumber({ way, tick: 0 });
}

function move(packed: PackGate, way: Way, step: StepWriter): string {
  const { gate, folder, scores } = packed;
  const { tick, jammed, shown } = scores;
  const reel = reelOf(gate);
  const steps = instantsOf(gate).map((at) => {
    const next = { way, tick: departureTick(gate, at, way) + 1 };
    return [instantNumber(at), step(reel.numberAt(at), reel.numberAt(next))] as const;
  });
  const moved = folder.define(`${way}/moved`, [
    increase(tick, way === 'opening' ? 1 : -1),
    operate(shown, '=', tick),
    increase(shown, -lead(packed, way)),
    ...cueCommands(packed, way),
    when(is(tick, way === 'opening' ? `${gate.timing.durationTicks}..` : '..0'), arrive(packed, way)),
  ]);
  return folder.define(way, [set(jammed, 0), ...folder.lookUp(shown, steps), when(is(jammed, 0), moved)]);
}

function arrive({ gate, folder, scores }: PackGate, way: Way): string {
  return folder.define(`${way}/end`, [
    set(scores.open, HEADINGS[way]),
    set(scores.heading, HEADINGS[way]),
    set(scores.tick, ticksFromClosed(gate, { way, tick: moveOf(gate.timing, way).ticks })),
    set(scores.shown, instantNumber({ way: otherWay(way), tick: 0 })),
    set(scores.wait, AT_REST),
    set(scores.jammed, 0),
  ]);
}
