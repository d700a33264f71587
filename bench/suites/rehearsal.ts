import type { BlockSource } from '../../src/core/blocks/block-source.ts';
import { add, blockPos, scale, type Offset, type Vec3 } from '../../src/core/blocks/position.ts';
import { attachWorld } from '../../src/core/capture/attach-world.ts';
import { widthStep } from '../../src/core/gate/facing.ts';
import { createGate } from '../../src/core/gate/gate-json.ts';
import { defaultMotion } from '../../src/core/gate/gate-types.ts';
import type { Gate } from '../../src/core/gate/gate.ts';
import { footprintOf } from '../../src/core/rehearsal/footprint.ts';
import { setStage, step } from '../../src/core/rehearsal/rehearsal.ts';
import {
  entryOf,
  newScenario,
  playerSchema,
  type Action,
  type Scenario,
} from '../../src/core/rehearsal/scenario.ts';
import type { Rehearsal } from '../../src/core/rehearsal/state.ts';
import { duration, measure, median, underLimit, type Row } from '../measure.ts';

const [GATES, WIDTH, HEIGHT] = [100, 25, 20];
const SPACING = 40;
/** Each gate is turned round before it reaches an end, so that it never rests. */
const TURN_EVERY = 50;
const TICKS = 600;
const LIMIT_MS = 5;

const PLAIN: BlockSource = { blockAt: (_x, y) => (y < 64 ? 'minecraft:stone' : 'minecraft:air') };

export async function run(): Promise<Row[]> {
  const gates = Array.from({ length: GATES }, (_, index) => gateNumber(index));
  const scenario = busyScenario(gates);
  const { setUp } = await measure(
    { setUp: () => setStage({ ...scenario, gates: gates.map((gate) => entryOf({ ...gate })) }) },
    { rounds: 3, warmUps: 1 },
  );

  timeTicks(setStage(scenario));
  const times = timeTicks(setStage(scenario)).sort((a, b) => a - b);

  const work = `${GATES} moving gates of ${WIDTH * HEIGHT} blocks and ${scenario.players.length} players`;
  return [
    underLimit(`Rehearse one tick of ${work} (set-up: ${duration(setUp)})`, median(times), LIMIT_MS),
    underLimit('The same, 99th percentile', times[Math.floor(times.length * 0.99)]!, LIMIT_MS),
  ];
}

function timeTicks(rehearsal: Rehearsal): number[] {
  const times = Array.from({ length: TICKS }, () => {
    const start = performance.now();
    step(rehearsal);
    const time = performance.now() - start;
    if (!rehearsal.gates.every(({ position }) => position === 'opening' || position === 'closing'))
      throw new Error(`A gate stands still on tick ${rehearsal.tick}.`);
    return time;
  });
  for (const kind of ['pushed', 'passed', 'burned', 'refused'])
    if (!rehearsal.events.some((event) => event.kind === kind)) throw new Error(`No event was "${kind}".`);
  return times;
}

function gateNumber(index: number): Gate {
  const type = index % 2 === 0 ? 'SLIDING' : 'DRAWBRIDGE';
  const facing = index % 4 < 2 ? 'south' : 'south-east';
  const cells = Array.from(
    { length: WIDTH * HEIGHT },
    (_, cell) =>
      add([0, Math.floor(cell / WIDTH), 0], scale(widthStep(facing), cell % WIDTH)) as Vec3 as Offset,
  );
  const leaf = {
    anchor: blockPos((index % 10) * SPACING, 64, Math.floor(index / 10) * SPACING),
    motion: defaultMotion(type, facing, cells),
    blocks: cells.map((at) => ({ at, state: 'minecraft:oak_planks' })),
  };
  // Everyone is tested against the conditions, and refused, so that the script alone steers the gates.
  const settings = {
    healthMax: 5000,
    isInvincible: false,
    allowPassThrough: true,
    passThroughConditions: { requiredClanId: 5 },
  };
  return attachWorld(
    createGate({ id: `gate-${index}`, name: `Gate ${index}`, type, facing, settings, leaves: [leaf] }),
    PLAIN,
  );
}

/** At each gate, one player walks to and fro through it, and one strikes it with a burning sword. */
function busyScenario(gates: readonly Gate[]): Scenario {
  const actions: Action[] = [];
  const players = gates.flatMap((gate, index) => {
    const { centre, front } = footprintOf(gate);
    const before = (blocks: number): Vec3 => add<Vec3>([centre[0], 64, centre[2]], scale(front, blocks));
    const [walker, raider] = [`Walker ${index}`, `Raider ${index}`];
    actions.push({ tick: 0, do: 'attack', player: raider, gate: gate.id, weapon: 'fire-aspect-2' });
    for (let tick = 0, turn = 0; tick < TICKS; tick += TURN_EVERY, turn++) {
      // The first leg is the longest, which keeps the later ones clear of the closed end.
      actions.push({ tick: turn === 0 ? 0 : tick + 2, do: turn % 2 === 0 ? 'open' : 'close', gate: gate.id });
      actions.push({ tick, do: 'walk', player: walker, to: before(turn % 2 === 0 ? -6 : 6) });
    }
    return [walker, raider].map((name, which) =>
      playerSchema.parse({ name, id: index * 2 + which, position: before(4) }),
    );
  });
  return { ...newScenario(gates[0]!), gates: gates.map(entryOf), players, actions };
}
