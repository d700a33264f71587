// Losing health, being destroyed, and coming back.
import { TICKS_PER_SECOND } from '../gate/timing.ts';
import { figure, type EventKind } from './events.ts';
import { dismissGuards, spawnAllGuards, spawnGuardsForDamage } from './guards.ts';
import { CLOSE, OPEN, putAtEnd } from './movement.ts';
import { award } from './objective.ts';
import { report, type GateState, type Rehearsal } from './state.ts';

/** Health is rounded to a millionth, or ten blows of 0.1 would leave a crumb of 1. */
function rounded(health: number): number {
  return Math.round(health * 1e6) / 1e6;
}

/** @param deed Begins the event's text, such as "Ann hits Gate". */
export function damage(
  rehearsal: Rehearsal,
  state: GateState,
  amount: number,
  kind: EventKind,
  deed: string,
): void {
  state.health = Math.max(0, rounded(state.health - amount));
  state.damagedAt = rehearsal.tick;
  report(rehearsal, kind, state, `${deed} for ${figure(amount)}, leaving ${figure(state.health)}`);
  spawnGuardsForDamage(rehearsal, state);
  if (state.health === 0) destroy(rehearsal, state);
}

function destroy(rehearsal: Rehearsal, state: GateState): void {
  state.isDestroyed = true;
  state.isOverridden = false;
  state.fire = null;
  state.passage = null;
  state.capture = 0;
  report(rehearsal, 'destroyed', state, `${state.gate.name} is destroyed`);
  putAtEnd(rehearsal, state, OPEN);
  scheduleRespawn(rehearsal, state);
  if (state.isInSiege) {
    award(rehearsal, state, 'attacker', rehearsal.scenario.assumptions.destructionPoints);
    spawnAllGuards(rehearsal, state);
  }
}

/** A siege keeps a destroyed gate down, and its wait starts when the siege ends. */
export function scheduleRespawn({ tick }: Rehearsal, state: GateState): void {
  const { canRespawn, respawnRateSeconds } = state.gate.settings;
  const waits = state.isDestroyed && canRespawn && !state.isInSiege;
  state.respawnsAt = waits ? tick + respawnRateSeconds * TICKS_PER_SECOND : null;
}

export function respawnGates(rehearsal: Rehearsal): void {
  for (const state of rehearsal.gates) {
    if (state.respawnsAt !== null && state.respawnsAt <= rehearsal.tick)
      repair(rehearsal, state, Infinity, 'respawned');
  }
}

/** A destroyed gate comes back closed. */
export function repair(
  rehearsal: Rehearsal,
  state: GateState,
  amount: number,
  kind: 'repaired' | 'respawned' = 'repaired',
): void {
  const { healthMax } = state.gate.settings;
  state.health = Math.min(healthMax, rounded(state.health + amount));
  report(rehearsal, kind, state, `${state.gate.name} is ${kind}, with ${figure(state.health)} health`);
  if (state.isDestroyed) {
    state.isDestroyed = false;
    state.respawnsAt = null;
    state.holder = 'defender';
    putAtEnd(rehearsal, state, CLOSE);
  }
  if (state.health === healthMax && !state.isInSiege) dismissGuards(rehearsal, state);
}
