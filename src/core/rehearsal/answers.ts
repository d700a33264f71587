// A designer's two questions, each answered by a small rehearsal of its own.
import { count } from '../base/text.ts';
import { add, scale, type Vec3 } from '../blocks/position.ts';
import { TICKS_PER_SECOND } from '../gate/timing.ts';
import { followScript } from './actions.ts';
import { attackGates } from './attack.ts';
import { figure, secondsOf } from './events.ts';
import { burnGates } from './fire.ts';
import { footprintOf } from './footprint.ts';
import { contestObjectives, hasFallen } from './objective.ts';
import { setStage, step } from './rehearsal.ts';
import {
  entryOf,
  MAX_SECONDS,
  playerSchema,
  type Action,
  type GateEntry,
  type Scenario,
} from './scenario.ts';
import { collides, footingAt } from './space.ts';
import type { Rehearsal } from './state.ts';

export interface Hold {
  readonly attackers: number;
  /** Null if it outlasts the longest rehearsal. */
  readonly ticks: number | null;
  readonly end: 'destroyed' | 'captured' | 'holds';
}

/** In a siege, against all of the scenario's attackers, who stand at the gate and strike without a pause. */
export function howLongItHolds(scenario: Scenario, { gate }: GateEntry): Hold {
  const footprint = footprintOf(gate);
  const position = footprint.nearestTo(footprint.centre);
  const players = scenario.players
    .filter(({ team }) => team === 'attacker')
    .map((player) => ({ ...player, position }));
  const actions: Action[] = [
    { tick: 0, do: 'siege', phase: 'active' },
    ...players.map(({ name }): Action => ({ tick: 0, do: 'attack', player: name })),
  ];
  const rehearsal = setStage({ ...scenario, gates: [entryOf(gate)], players, actions });
  const state = rehearsal.gates[0]!;
  const systems = [burnGates, contestObjectives, followScript, attackGates];
  while (players.length > 0 && !hasFallen(state) && rehearsal.tick < MAX_SECONDS * TICKS_PER_SECOND) {
    step(rehearsal, systems);
    rehearsal.events.length = 0;
  }
  if (!hasFallen(state)) return { attackers: players.length, ticks: null, end: 'holds' };
  return {
    attackers: players.length,
    ticks: rehearsal.tick,
    end: state.isDestroyed ? 'destroyed' : 'captured',
  };
}

export interface Dash {
  readonly runUp: number;
  /** How long the player takes to get through. Null if they do not. */
  readonly ticks: number | null;
  /** The longest run-up that works, in whole blocks, with every shorter one working too. */
  readonly farthest: number;
}

const LONGEST_RUN_UP = 64;
/** How far beyond the gate's middle the walker aims. */
const FOLLOW_THROUGH = 3;

/** For a player who sets off toward the open gate's front as it starts to close. */
export function dashThrough(scenario: Scenario, entry: GateEntry): Dash {
  const { runUp } = scenario.assumptions;
  let farthest = 0;
  while (farthest < LONGEST_RUN_UP && timeToPass(scenario, entry, farthest + 1) !== null) farthest++;
  return { runUp, ticks: timeToPass(scenario, entry, runUp), farthest };
}

function timeToPass(scenario: Scenario, entry: GateEntry, runUp: number): number | null {
  const gate = entry.gate;
  const empty = { ...scenario, gates: [{ ...entryOf(gate), startsOpen: true }], players: [], actions: [] };
  const stage = setStage(empty);
  const walker = playerSchema.parse({ name: 'Walker', id: 0, position: spotBefore(stage, 0, runUp) });
  const to = spotBefore(stage, 0, gate.type === 'TRAP' ? 0 : -FOLLOW_THROUGH);
  const actions: Action[] = [
    { tick: 0, do: 'walk', player: walker.name, to },
    // An override, so that pass-through does not open it again.
    { tick: 0, do: 'override', state: 'close' },
  ];
  const rehearsal = setStage({ ...empty, players: [walker], actions });
  const { footprint } = rehearsal.gates[0]!;
  const patience = ((runUp + FOLLOW_THROUGH) / scenario.assumptions.walkSpeed + 2) * TICKS_PER_SECOND;
  while (rehearsal.tick < patience) step(rehearsal);
  // Whoever is pushed back out has not made it.
  if (footprint.isInFront(rehearsal.players[0]!.position)) return null;
  return rehearsal.events.findLast(({ kind }) => kind === 'passed')?.tick ?? null;
}

const WIDEST_MOAT = 32;
const LEVELS_TRIED = [0, 1, -1, 2, -2, 3, -3];

/** Somewhere to stand, so many blocks before a gate's middle, or behind it if negative. */
function spotBefore(rehearsal: Rehearsal, gateIndex: number, distance: number, aside: number = 0): Vec3 {
  const { gate, footprint } = rehearsal.gates[gateIndex]!;
  const { centre, front, closedBounds } = footprint;
  const [x, , z] = add(add(centre, scale(front, distance)), scale([front[2], 0, -front[0]], aside));
  const base = gate.type === 'TRAP' ? closedBounds.max[1] + 1 : closedBounds.min[1];
  const spots = LEVELS_TRIED.map((rise): Vec3 => [x, base + rise, z]);
  const free = spots.filter((spot) => !collides(rehearsal, spot));
  return free.find((spot) => footingAt(rehearsal, spot, spot[1]) === 'solid') ?? free[0] ?? spots[0]!;
}

/** The same, but further out where a moat or a pit is in the way. */
export function groundBefore(rehearsal: Rehearsal, gateIndex: number, distance: number, aside: number): Vec3 {
  const base = rehearsal.gates[gateIndex]!.footprint.closedBounds.min[1];
  const spots = Array.from({ length: WIDEST_MOAT }, (_, further) =>
    spotBefore(rehearsal, gateIndex, distance + further * Math.sign(distance), aside),
  );
  return (
    spots.find((spot) => spot[1] >= base && footingAt(rehearsal, spot, spot[1]) === 'solid') ?? spots[0]!
  );
}

export function describeHold({ attackers, ticks, end }: Hold): string {
  if (attackers === 0) return 'Nobody is on the attacking team.';
  const foes = count(attackers, 'attacker');
  if (ticks === null) return `It holds for over an hour against ${foes}.`;
  return `It holds for ${secondsOf(ticks)} against ${foes}, and is then ${end}.`;
}

export function describeDash({ runUp, ticks, farthest }: Dash): string {
  const walker = `A walker ${figure(runUp)} ${runUp === 1 ? 'block' : 'blocks'} away as it starts to close`;
  const outcome = ticks === null ? 'does not get through' : `gets through in ${secondsOf(ticks)}`;
  const limit =
    farthest === LONGEST_RUN_UP ? `${farthest} blocks or more` : `up to ${count(farthest, 'block')}`;
  return `${walker} ${outcome}.${farthest > 0 ? ` It can be done from ${limit}.` : ''}`;
}
