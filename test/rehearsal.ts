// Small rehearsals for tests. The gate fills x 100 to 103 and y 64 to 68 at z 100, on a stone floor, and faces south.
import { createGate } from '../src/core/gate/gate-json.ts';
import { placedBlocks } from '../src/core/gate/leaf.ts';
import { copySurroundings } from '../src/core/gate/surroundings.ts';
import { record } from '../src/core/rehearsal/recording.ts';
import { parseScenario } from '../src/core/rehearsal/scenario-json.ts';
import { rectangularGate } from './gates.ts';

/** `terrain` names the block in a cell, or nothing for the usual one. */
export function stagedGate({ terrain = () => undefined, ...options } = {}) {
  const gate = rectangularGate({ name: 'Gate', ...options });
  const [x, , z] = gate.leaves[0].anchor;
  const ground = { blockAt: (x, y, z) => terrain(x, y, z) ?? (y < 64 ? 'minecraft:stone' : 'minecraft:air') };
  const box = { min: [x - 14, 56, z - 14], max: [x + 14, 76, z + 14] };
  const cells = gate.leaves.flatMap(placedBlocks).map(({ pos }) => pos);
  return createGate({ ...gate, surroundings: copySurroundings(ground, box, cells) });
}

/** So many blocks from the gate's front, or from its back if negative. */
export function away(blocks, x = 102) {
  return [x, 64, blocks > 0 ? 101 + blocks : 100 + blocks];
}

export function scenarioText({ settings, gate = stagedGate({ settings }), entry, players = [], ...rest }) {
  return JSON.stringify({
    format: 'gatewright-scenario',
    version: 1,
    durationSeconds: 30,
    gates: [{ gate, ...entry }],
    players: players.map((player, index) => ({
      name: ['Ann', 'Bob', 'Cat'][index],
      id: index + 1,
      position: away(2),
      ...player,
    })),
    ...rest,
  });
}

/** Players are called Ann, Bob and Cat, and stand 2 blocks from the gate, unless they say otherwise. */
export function rehearse(options) {
  const scenario = parseScenario(scenarioText(options), 'The scenario');
  const recording = record(scenario);
  const of = (kind) => recording.events.filter((event) => event.kind === kind);
  return {
    ...recording,
    scenario,
    gateAt: (tick) => recording.at(tick).gates[0],
    ticksOf: (kind) => of(kind).map(({ tick }) => tick),
    textsOf: (kind) => of(kind).map(({ text }) => text),
  };
}

export const walk = (tick, player, to) => ({ tick, do: 'walk', player, to });
export const attack = (tick, player, more = {}) => ({ tick, do: 'attack', player, ...more });
export const hit = (tick, weapon = 'sword', player = 'Ann') => attack(tick, player, { weapon, hits: 1 });
export const siege = (tick, phase, winner) => ({ tick, do: 'siege', phase, winner });
export const override = (tick, state) => ({ tick, do: 'override', state });
