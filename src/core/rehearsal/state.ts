// All that changes during a rehearsal. The systems assign to these fields, but never change a value in place,
// so a shallow copy of each gate and body is a snapshot.
import type { BlockState } from '../blocks/block-state.ts';
import type { Vec3 } from '../blocks/position.ts';
import type { Firing } from '../cues/firings.ts';
import { shareStructure } from '../findings/neighbours.ts';
import { playedMove } from '../frames/players.ts';
import type { Gate } from '../gate/gate.ts';
import type { Instant, Way } from '../gate/timing.ts';
import type { Trigger } from '../gate/triggers.ts';
import type { EventKind, RehearsalEvent } from './events.ts';
import type { Footprint } from './footprint.ts';
import type { Action, GateEntry, Player, Scenario, Side, SiegePhase } from './scenario.ts';
import type { Position } from './status.ts';
import type { FireEffect, WeaponName } from './weapons.ts';

interface Fire {
  readonly damagePerSecond: number;
  readonly effect: FireEffect;
  readonly litAt: number;
  readonly endsAt: number;
  /** The blocks in flames, as indices into the closed frame. */
  readonly blocks: readonly number[];
}

interface Passage {
  /** Whether an authorized player was near at the last check. */
  readonly isAttended: boolean;
  readonly closesAt: number | null;
}

interface Triggered {
  readonly works: Trigger['works'];
  /** How long it stays open once nothing holds it. */
  readonly staysTicks: number;
  readonly closesAt: number | null;
}

export interface GateState {
  readonly entry: GateEntry;
  readonly gate: Gate;
  readonly footprint: Footprint;
  position: Position;
  /** The frame that stands in the world. */
  shown: Instant;
  /** Ticks from closed, on the way that it is heading. */
  travel: number;
  /** How many more ticks it holds still for the rest of its structure. */
  waitTicks: number;
  /** 1 if it is open or on its way there, and otherwise -1. */
  heading: 1 | -1;
  /** The last tick on which its blocks changed. */
  changedAt: number;
  /** The id of the WorldGuard region that applies, or nothing. */
  region: string;
  health: number;
  damagedAt: number | null;
  isDestroyed: boolean;
  respawnsAt: number | null;
  fire: Fire | null;
  /** Set while pass-through holds it open. */
  passage: Passage | null;
  /** Set while it is open by one of its triggers, until it closes by itself. */
  triggered: Triggered | null;
  /** The players who have had their answer since they came near. */
  answered: readonly string[];
  isOverridden: boolean;
  isInSiege: boolean;
  holder: Side;
  /** How far the other side is with taking it, from 0 to 1. */
  capture: number;
  guardsSpawned: number;
}

export interface Body {
  readonly name: string;
  /** Its feet. */
  position: Vec3;
  /** In the game's degrees: 0 is south, and 90 is west. */
  yaw: number;
  /** From pushes and from falling, in blocks a tick. */
  velocity: Vec3;
  goal: Vec3 | null;
  isBlocked: boolean;
  /** The height that it left the ground at. */
  fallsFrom: number | null;
  pushedAt: number | null;
  hasMetUnknown: boolean;
}

export interface Attack {
  /** Null takes the gates in their order. */
  readonly gateId: string | null;
  readonly weapon: WeaponName;
  readonly hitsLeft: number;
}

export interface PlayerState extends Body {
  readonly player: Player;
  attack: Attack | null;
  struckAt: number | null;
}

interface Guard extends Body {
  readonly gateId: string;
}

export interface Siege {
  readonly phase: Exclude<SiegePhase, 'cleanup'>;
  readonly winner: Side | null;
}

export interface Rehearsal {
  readonly scenario: Scenario;
  /** The scenario's actions by their tick. */
  readonly script: ReadonlyMap<number, readonly Action[]>;
  /** The indices of the gates that matter in a column of the world. */
  readonly gatesAt: (x: number, z: number) => readonly number[];
  readonly gates: readonly GateState[];
  readonly players: readonly PlayerState[];
  /** Those since it was started or copied. */
  readonly events: RehearsalEvent[];
  readonly firings: Firing[];
  tick: number;
  guards: readonly Guard[];
  siege: Siege | null;
  points: Readonly<Record<Side, number>>;
  /** Blocks that the script has set, by `cellKey`. */
  placed: ReadonlyMap<string, { readonly pos: Vec3; readonly state: BlockState }>;
  placedAt: number;
  /** The levers and redstone cells that are on, by `cellKey`. */
  powered: ReadonlySet<string>;
}

export const AT_REST: Vec3 = [0, 0, 0];

export function newBody(name: string, position: Vec3, yaw: number): Body {
  return {
    name,
    position,
    yaw,
    velocity: AT_REST,
    goal: null,
    isBlocked: false,
    fallsFrom: null,
    pushedAt: null,
    hasMetUnknown: false,
  };
}

export function copyOf(rehearsal: Rehearsal): Rehearsal {
  const copies = <T>(items: readonly T[]): T[] => items.map((item) => ({ ...item }));
  const { gates, players, guards } = rehearsal;
  return {
    ...rehearsal,
    gates: copies(gates),
    players: copies(players),
    guards: copies(guards),
    events: [],
    firings: [],
  };
}

export function bodiesOf({ players, guards }: Rehearsal): readonly Body[] {
  return guards.length === 0 ? players : [...players, ...guards];
}

export function wayOf(heading: 1 | -1): Way {
  return heading === 1 ? 'opening' : 'closing';
}

/** The frame that will stand after its next tick of travel. */
export function nextFrame({ gate, travel, heading }: GateState): Instant {
  const way = wayOf(heading);
  return { way, tick: heading === 1 ? travel + 1 : playedMove(gate, way).ticks - travel + 1 };
}

/** A gate with the rest of its structure. */
export function structureIn({ gates }: Rehearsal, state: GateState): GateState[] {
  return gates.filter((other) => other === state || shareStructure(state.gate, other.gate));
}

export function yawToward(from: Vec3, to: Vec3): number {
  return (Math.atan2(from[0] - to[0], to[2] - from[2]) * 180) / Math.PI;
}

export function report(rehearsal: Rehearsal, kind: EventKind, state: GateState | null, text: string): void {
  rehearsal.events.push({ tick: rehearsal.tick, kind, gate: state?.gate.id ?? null, text });
}
