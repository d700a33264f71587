import { setImmediate } from 'node:timers/promises';
import type { BlockSource } from '../../src/core/blocks/block-source.ts';
import { blockPos } from '../../src/core/blocks/position.ts';
import { attachWorld } from '../../src/core/capture/attach-world.ts';
import { checkGate } from '../../src/core/checks/check-gate.ts';
import { newGate } from '../../src/core/design/edit-blocks.ts';
import { frameAt, playedFrame } from '../../src/core/frames/frame.ts';
import { instantIn } from '../../src/core/frames/sequence.ts';
import { changeTicks } from '../../src/core/frames/sweep.ts';
import type { Facing } from '../../src/core/gate/facing.ts';
import { parseGate, serializeGate } from '../../src/core/gate/gate-json.ts';
import {
  GATE_TYPES,
  PLAYBACK_NAMES,
  type Gate,
  type GateType,
  type PlaybackName,
} from '../../src/core/gate/gate.ts';
import { WAYS, withMove } from '../../src/core/gate/timing.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import { measure, underLimit, withinCostOf, type Row } from '../measure.ts';

const FACINGS: readonly Facing[] = ['south', 'south-east'];
const STRUCTURE_GATES = 10;
const GATES_HELD = 16;
const MEMORY_LIMIT_KB = 500;

type Size = readonly [width: number, height: number];
const USUAL: Size = [25, 20];
/** Growth is measured between these, since at the usual size fixed costs hide it. */
const LARGE: Size = [100, 50];
const HUGE: Size = [250, 200];

export async function run(): Promise<Row[]> {
  // In the middle of the sample castle, so that the surroundings are real and there are jams to report.
  const world = openSource('resources/sample-castle').blocks();
  const rows: Row[] = [];
  for (const playback of PLAYBACK_NAMES) {
    const cases = GATE_TYPES.flatMap((type) =>
      FACINGS.map((facing) => ({ type, facing, gate: gateIn(world, type, facing, playback, USUAL) })),
    );
    const frames = await worst(
      cases,
      async ({ gate }) => (await measure({ all: () => scrub(gate) })).all / changeTicks(gate).length,
    );
    const checks = await worst(
      cases,
      async ({ gate }) => (await measure({ all: () => checkAfresh(gate) })).all,
    );
    const { type, facing } = checks.item;
    const large = gateIn(world, type, facing, playback, LARGE);
    const huge = gateIn(world, type, facing, playback, HUGE);
    const scaling = await measure(
      { large: () => checkAfresh(large), huge: () => checkAfresh(huge) },
      { rounds: 5 },
    );
    const kilobytes = await worst(cases, (each) => kilobytesHeld(each.gate));

    const subject = `500 blocks, \`${playback}\``;
    rows.push(
      underLimit(`One frame, ${subject}, slowest of ${cases.length} kinds of gate`, frames.cost, 0.5),
      underLimit(`All checks over 60 ticks, ${subject}, slowest of ${cases.length} kinds`, checks.cost, 50),
      withinCostOf(
        `All checks, 50,000 blocks, \`${playback}\``,
        scaling.huge,
        '5,000 blocks',
        scaling.large,
        20,
      ),
      {
        work: `Memory kept by a gate once scrubbed and checked, ${subject}, largest of ${cases.length} kinds`,
        target: `Under ${MEMORY_LIMIT_KB} KB`,
        ours: `${Math.round(kilobytes.cost)} KB`,
        met: kilobytes.cost < MEMORY_LIMIT_KB,
      },
    );
  }
  return [...rows, await structureRow(world)];
}

/** All move at once, with an easing, and nothing comes from the cache. */
async function structureRow(world: BlockSource): Promise<Row> {
  const structures = GATE_TYPES.flatMap((type) =>
    FACINGS.map((facing) =>
      Array.from({ length: STRUCTURE_GATES }, () => {
        const gate = gateIn(world, type, facing, 'solid', USUAL);
        return { ...gate, timing: withMove(gate.timing, 'opening', { easing: 'ease-in-out' }) };
      }),
    ),
  );
  const { cost } = await worst(structures, async (gates) => {
    const instants = WAYS.flatMap((way) =>
      changeTicks(gates[0]!, 'solid', way).map((tick) => ({ way, tick })),
    );
    const all = (): void =>
      instants.forEach((at) => gates.forEach((gate) => playedFrame(gate, instantIn(gate, at))));
    return (await measure({ all }, { rounds: 5 })).all / instants.length;
  });
  return underLimit(
    `One frame of a structure of ${STRUCTURE_GATES} gates of 500 blocks, slowest of ${structures.length} kinds`,
    cost,
    5,
  );
}

function gateIn(
  world: BlockSource,
  type: GateType,
  facing: Facing,
  playback: PlaybackName,
  [width, height]: Size,
): Gate {
  const anchor = blockPos(-12, 65, 10);
  return attachWorld(
    newGate({ id: 'bench', name: 'Bench', type, facing, playback, anchor, width, height }),
    world,
  );
}

/** Only ticks on which the frame changes, so that none comes from the cache. */
function scrub(gate: Gate): void {
  for (const tick of changeTicks(gate)) frameAt(gate, tick);
}

/** A copy has none of the original's players or frames, as after a drag of the hinge. */
function checkAfresh(gate: Gate): unknown {
  const findings = checkGate({ ...gate });
  if (findings.some(({ rule }) => rule === 'too-large')) throw new Error('The gate was not checked.');
  return findings;
}

async function worst<T>(
  items: readonly T[],
  costOf: (item: T) => Promise<number>,
): Promise<{ item: T; cost: number }> {
  const costs = [];
  for (const item of items) costs.push({ item, cost: await costOf(item) });
  return costs.sort((a, b) => b.cost - a.cost)[0]!;
}

async function kilobytesHeld(gate: Gate): Promise<number> {
  const text = serializeGate(gate);
  const used = async (): Promise<number> => {
    // What is weakly held stays until the running task ends.
    await setImmediate();
    // Buffers are only counted as free after a second collection.
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const before = await used();
  const gates = Array.from({ length: GATES_HELD }, () => parseGate(text));
  for (const each of gates) {
    checkGate(each);
    scrub(each);
  }
  return ((await used()) - before) / gates.length / 1000;
}
