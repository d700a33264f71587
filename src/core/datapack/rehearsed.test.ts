// The pack against the rehearsal: the same script must give the same blocks, and the same cues, on every tick.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Game } from '../../../test/game.ts';
import { gatehouse } from '../../../test/gatehouse.ts';
import { linesOf } from '../../../test/motion.ts';
import { scenarioText, stagedGate } from '../../../test/rehearsal.ts';
import { anyTiming } from '../../../test/timings.ts';
import { frameAt } from '../frames/frame.ts';
import { GATE_TYPES } from '../gate/gate.ts';
import { WAYS } from '../gate/timing.ts';
import { TRIGGER_WORDS } from '../gate/triggers.ts';
import { cueTicks } from '../motion/cue-ticks.ts';
import { lastTick, setStage, step } from '../rehearsal/rehearsal.ts';
import { parseScenario } from '../rehearsal/scenario-json.ts';
import { copyOf } from '../rehearsal/state.ts';
import { dataPack } from './data-pack.ts';

const SECONDS = 12;
const SWITCHES = { lever: [95, 65, 101], button: [95, 66, 101], redstone: [95, 64, 101] };
const PLATE = [106, 64, 98];
/** Out of every gate's way, since only the rehearsal pushes players aside. */
const STANDS = [
  [102, 64, 90],
  [106.5, 64, 98.5],
  [101.5, 64, 97.5],
  [98.5, 64, 103.25],
  [101, 64, 99.25],
];
const switchState = (kind, isOn) =>
  ({
    lever: `minecraft:lever[face=wall,powered=${isOn}]`,
    button: `minecraft:oak_button[powered=${isOn}]`,
    redstone: `minecraft:redstone_wire[power=${isOn ? 7 : 0}]`,
  })[kind];

const blocksOf = ({ gate, shown }) => frameAt(gate, shown.tick, 'solid', shown.way).blocks;

/** What a gate that went from one state to another has played. */
function cueIds(before, { gate, changedAt }, tick) {
  if (changedAt !== tick) return [];
  const way = before.heading === 1 ? 'opening' : 'closing';
  const done =
    way === 'opening' ? before.travel : (gate.timing.closeTicks ?? gate.timing.durationTicks) - before.travel;
  const isDue = (at) => at > (done || -1) && at <= done + 1;
  return (gate.cues ?? [])
    .filter((cue) => cue.way === way && cueTicks(gate.timing, cue).some(isDue))
    .map(({ id }) => id);
}

/** What happens between two ticks of the game is one tick's script in the rehearsal, so there is no offset. */
function expectAsRehearsed(gates, actions, reloads = []) {
  const text = scenarioText({
    gates: gates.map((gate) => ({ gate })),
    durationSeconds: SECONDS,
    players: [{ position: STANDS[0] }],
    actions: actions.filter((action) => action.do !== 'stand'),
  });
  const rehearsal = setStage(parseScenario(text, 'The scenario'));
  const stand = (tick) =>
    actions.findLast((each) => each.do === 'stand' && each.tick <= tick)?.at ?? STANDS[0];
  const advance = () => {
    rehearsal.players[0].position = stand(rehearsal.tick + 1);
    step(rehearsal);
    return rehearsal.gates;
  };
  const { files, prefixes, structurePrefixes } = dataPack(gates);
  const game = new Game(files, advance().flatMap(blocksOf));
  const isOn = { lever: false, button: false, redstone: false };
  const fixtures = () => [
    ...Object.entries(SWITCHES).map(([kind, pos]) => ({ pos, state: switchState(kind, isOn[kind]) })),
    { pos: PLATE, state: 'minecraft:stone_pressure_plate' },
  ];

  for (let tick = 0; tick < lastTick(rehearsal.scenario); tick++) {
    const before = copyOf(rehearsal);
    isOn.button = false;
    for (const action of actions.filter((each) => each.tick === tick)) {
      const index = gates.findIndex(({ id }) => id === action.gate);
      if (action.do === 'use') {
        const kind = Object.keys(SWITCHES).find((each) => SWITCHES[each] === action.at);
        isOn[kind] = !isOn[kind];
      } else if (action.do === 'click') {
        // Its entities follow a tick behind its blocks, so the click goes to wherever they are.
        const entity = game.entities.find(({ tags }) => tags.includes(`gatewright.${action.gate}`));
        if (entity) entity.target = game.players[0];
      } else if (action.do !== 'stand')
        game.call(`${action.structure ? structurePrefixes[0] : prefixes[index]}/${action.do}`);
    }
    for (const { pos, state } of fixtures()) game.blocks.set(pos.join(), state);
    game.players = [{ pos: stand(tick) }];
    if (reloads.includes(tick)) game.reload();
    game.tick();

    const after = advance();
    expect(game.lines().join('\n'), `tick ${tick}`).toBe(
      linesOf([...after.flatMap(blocksOf), ...fixtures()]).join('\n'),
    );
    expect(game.cues.map(({ id }) => id).sort(), `tick ${tick}`).toEqual(
      after.flatMap((state, index) => cueIds(before.gates[index], state, tick + 1)).sort(),
    );
  }
  return rehearsal.events;
}

const delay = fc.oneof(fc.constant(0), fc.nat(30));
const timing = fc
  .tuple(anyTiming, delay, delay)
  .map(([each, delayTicks, closeDelayTicks]) => ({ ...each, delayTicks, closeDelayTicks }));
const cues = fc
  .array(
    fc.record({
      way: fc.constantFrom(...WAYS),
      at: fc.constantFrom(0, 0.3, 0.5, 1),
      everyTicks: fc.constantFrom(undefined, 1, 4),
    }),
    { maxLength: 3 },
  )
  .map((list) =>
    list.map((cue, index) => ({
      ...cue,
      kind: 'sound',
      id: `minecraft:block.${['chain', 'stone', 'wood'][index]}.step`,
    })),
  );
const works = fc.constantFrom('gate', 'structure');
const trigger = fc.oneof(
  ...Object.entries({ ...SWITCHES, plate: PLATE }).map(([kind, pos]) =>
    works.map((each) => ({ kind, pos, works: each })),
  ),
  fc.record({ kind: fc.constant('click'), works }),
  fc.record({ kind: fc.constant('nearby'), range: fc.constantFrom(1, 2.5, 4), works }),
);
const triggers = fc.array(trigger, { maxLength: 3 });
const wired = fc.record({ timing, cues, triggers, autoCloseTicks: fc.constantFrom(undefined, 0, 7, 25) });

const order = (ids, structure) =>
  fc.record({ do: fc.constantFrom('open', 'close'), gate: fc.constantFrom(...ids), structure });
const use = (ids) =>
  fc.oneof(
    fc.record({ do: fc.constant('use'), at: fc.constantFrom(...Object.values(SWITCHES)) }),
    fc.record({ do: fc.constant('click'), gate: fc.constantFrom(...ids) }),
    fc.record({ do: fc.constant('stand'), at: fc.constantFrom(...STANDS) }),
  );
/** A button must come up before it is pressed again, so uses are at least two ticks apart. */
const script = (action, least) =>
  fc
    .array(fc.tuple(fc.integer({ min: least, max: 30 }), action), {
      minLength: 4,
      maxLength: 12,
      size: 'max',
    })
    .map((steps) => {
      let tick = 0;
      return steps.map(([gap, each]) => ({ ...each, tick: (tick += gap) }));
    });
const reloads = fc.array(fc.nat(SECONDS * 20), { maxLength: 4 });
const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 19, numRuns });

describe('a data pack plays what the rehearsal does', () => {
  const ids = ['portcullis', 'bridge'];

  it('for one gate with any timing, however often it turns round', () => {
    const orders = script(order(['test-gate'], fc.constant(false)), 0);
    const gates = fc.record({
      type: fc.constantFrom(...GATE_TYPES),
      anchor: fc.constant([100, 70, 100]),
      timing,
      cues,
    });
    holds(60, gates, orders, reloads, (gate, ...rest) => void expectAsRehearsed([stagedGate(gate)], ...rest));
  });

  it('for a structure, whose gates may jam on each other', () => {
    const changes = fc.record({ timing, cues });
    let jams = 0;
    holds(
      60,
      changes,
      changes,
      script(order(ids, fc.boolean()), 0),
      reloads,
      (portcullis, bridge, ...rest) => {
        const events = expectAsRehearsed(gatehouse({ portcullis, bridge }), ...rest);
        jams += events.filter(({ kind }) => kind === 'jammed').length;
      },
    );
    expect(jams).toBeGreaterThan(0);
  });

  it('for the triggers of a gate by itself', () => {
    holds(60, wired, script(use(['test-gate']), 2), reloads, (gate, ...rest) => {
      expectAsRehearsed([stagedGate(gate)], ...rest);
    });
  });

  it('for the triggers of a structure, mixed with commands', () => {
    const actions = script(fc.oneof(use(ids), use(ids), order(ids, fc.boolean())), 2);
    const seen = new Set();
    holds(100, wired, wired, actions, reloads, (portcullis, bridge, ...rest) => {
      for (const { kind, text } of expectAsRehearsed(gatehouse({ portcullis, bridge }), ...rest))
        if (kind === 'triggered' || kind === 'timer') seen.add(text.split(' by ')[1] ?? kind);
    });
    expect(seen).toEqual(new Set([...Object.values(TRIGGER_WORDS), 'timer']));
  });
});
