// Changes to a scenario that keep it valid.
import { GatewrightError } from '../base/errors.ts';
import { count } from '../base/text.ts';
import type { Vec3 } from '../blocks/position.ts';
import type { Gate } from '../gate/gate.ts';
import {
  entryOf,
  MAX_GATES,
  MAX_PLAYERS,
  playerSchema,
  type Action,
  type GateEntry,
  type Player,
  type Scenario,
} from './scenario.ts';

const NAMES = ['Aldric', 'Brenna', 'Cedric', 'Dara', 'Edmund', 'Freya', 'Godwin', 'Hilda'];

export function addPlayer(scenario: Scenario, position: Vec3): Scenario {
  const { players } = scenario;
  if (players.length >= MAX_PLAYERS)
    throw new GatewrightError(`A rehearsal has at most ${count(MAX_PLAYERS, 'player')}.`);
  const nameOf = (id: number): string => NAMES[id - 1] ?? `Player ${id}`;
  let id = 1;
  while (players.some((player) => player.id === id || player.name === nameOf(id))) id++;
  return {
    ...scenario,
    players: [...players, playerSchema.parse({ name: nameOf(id), id, position, team: 'attacker' })],
  };
}

export function changePlayer(scenario: Scenario, name: string, change: Partial<Player>): Scenario {
  for (const other of scenario.players.filter((player) => player.name !== name)) {
    if (other.name === change.name) throw new GatewrightError(`Another player is called ${other.name}.`);
    if (other.id === change.id) throw new GatewrightError(`${other.name} has the user id ${other.id}.`);
  }
  if (change.name !== undefined && !playerSchema.shape.name.safeParse(change.name).success)
    throw new GatewrightError('A name has 1 to 40 characters.');
  return {
    ...scenario,
    players: scenario.players.map((player) => (player.name === name ? { ...player, ...change } : player)),
    actions: scenario.actions.map((action) =>
      playerOf(action) === name ? { ...action, player: change.name ?? name } : action,
    ),
  };
}

export function removePlayer(scenario: Scenario, name: string): Scenario {
  return {
    ...scenario,
    players: scenario.players.filter((player) => player.name !== name),
    actions: scenario.actions.filter((action) => playerOf(action) !== name),
  };
}

/** After the others on its tick. It replaces an order that the same player has on that tick, which it would undo. */
export function addAction(scenario: Scenario, action: Action): Scenario {
  const isOrder = (each: Action): boolean => each.do === 'walk' || each.do === 'attack' || each.do === 'stop';
  const isReplaced = (old: Action): boolean =>
    old.tick === action.tick && isOrder(old) && isOrder(action) && playerOf(old) === playerOf(action);
  const actions = [...scenario.actions.filter((old) => !isReplaced(old)), action];
  return { ...scenario, actions: actions.sort((a, b) => a.tick - b.tick) };
}

export function removeAction(scenario: Scenario, action: Action): Scenario {
  return { ...scenario, actions: scenario.actions.filter((each) => each !== action) };
}

export function addGate(scenario: Scenario, gate: Gate): Scenario {
  if (scenario.gates.some((entry) => entry.gate.id === gate.id)) return scenario;
  if (scenario.gates.length >= MAX_GATES)
    throw new GatewrightError(`A rehearsal has at most ${count(MAX_GATES, 'gate')}.`);
  return { ...scenario, gates: [...scenario.gates, entryOf(gate)] };
}

export function changeEntry(scenario: Scenario, id: string, change: Partial<GateEntry>): Scenario {
  return {
    ...scenario,
    gates: scenario.gates.map((entry) => (entry.gate.id === id ? { ...entry, ...change } : entry)),
  };
}

/** With each of its gates as it now is, where that is known. */
export function withCurrentGates(scenario: Scenario, current: ReadonlyMap<string, Gate>): Scenario {
  const gates = scenario.gates.map((entry) => ({ ...entry, gate: current.get(entry.gate.id) ?? entry.gate }));
  return { ...scenario, gates };
}

export function removeGate(scenario: Scenario, id: string): Scenario {
  const { gates, actions } = withGatesNamed(scenario);
  return {
    ...scenario,
    gates: gates.filter(({ gate }) => gate.id !== id),
    actions: actions.filter((action) => !('gate' in action) || action.gate !== id),
  };
}

export function moveGate(scenario: Scenario, from: number, to: number): Scenario {
  const gates = [...scenario.gates];
  gates.splice(to, 0, ...gates.splice(from, 1));
  return { ...withGatesNamed(scenario), gates };
}

/** An action that means "the first gate" must go on meaning the same one. */
function withGatesNamed(scenario: Scenario): Scenario {
  const first = scenario.gates[0]!.gate.id;
  const named = (action: Action): Action => {
    switch (action.do) {
      case 'walk':
      case 'attack':
      case 'stop':
      case 'siege':
      case 'setblock':
      case 'use':
        return action;
      default:
        return { ...action, gate: action.gate ?? first };
    }
  };
  return { ...scenario, actions: scenario.actions.map(named) };
}

function playerOf(action: Action): string | undefined {
  return 'player' in action ? action.player : undefined;
}
