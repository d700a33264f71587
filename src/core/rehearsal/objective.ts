// Capturing a gate that is a siege's objective, and scoring.
import { count } from '../base/text.ts';
import { TICKS_PER_SECOND } from '../gate/timing.ts';
import { CLOSE, OPEN, send } from './movement.ts';
import type { Side } from './scenario.ts';
import { gatesAround } from './space.ts';
import { report, type GateState, type Rehearsal } from './state.ts';

/** Sums of fractions fall a hair short of 1. */
const COMPLETE = 1 - 1e-9;

export function hasFallen({ isDestroyed, holder }: GateState): boolean {
  return isDestroyed || holder === 'attacker';
}

export function award(rehearsal: Rehearsal, state: GateState, side: Side, points: number): void {
  if (rehearsal.siege?.phase !== 'active') return;
  rehearsal.points = { ...rehearsal.points, [side]: rehearsal.points[side] + points };
  report(
    rehearsal,
    'points',
    state,
    `The ${side}s gain ${count(points, 'point')}, and have ${rehearsal.points[side]}`,
  );
}

export function contestObjectives(rehearsal: Rehearsal): void {
  if (rehearsal.siege?.phase !== 'active') return;
  const present = { attacker: new Set<GateState>(), defender: new Set<GateState>() };
  for (const {
    player: { team },
    position,
  } of rehearsal.players) {
    if (team === 'spectator') continue;
    for (const state of gatesAround(rehearsal, position)) {
      if (
        isContested(state) &&
        state.footprint.isWithin(position, rehearsal.scenario.assumptions.captureRange)
      )
        present[team].add(state);
    }
  }
  for (const state of rehearsal.gates.filter(isContested)) {
    const taker = state.holder === 'defender' ? 'attacker' : 'defender';
    // With both sides there, nothing moves.
    if (!present[taker].has(state))
      state.capture = Math.max(0, state.capture - progressPerTick(rehearsal, state));
    else if (!present[state.holder].has(state)) advance(rehearsal, state, taker);
  }
}

function isContested({ gate, entry, isInSiege, isDestroyed, isOverridden }: GateState): boolean {
  return gate.settings.isSiegeObjective && entry.isActive && isInSiege && !isDestroyed && !isOverridden;
}

/** The weaker the gate, the sooner it is taken. */
function progressPerTick({ scenario }: Rehearsal, { gate, health }: GateState): number {
  const { captureSeconds, ruinedCapturePercent } = scenario.assumptions;
  const ruined = ruinedCapturePercent / 100;
  const share = ruined + ((1 - ruined) * health) / gate.settings.healthMax;
  return 1 / (captureSeconds * share * TICKS_PER_SECOND);
}

function advance(rehearsal: Rehearsal, state: GateState, taker: Side): void {
  const { name } = state.gate;
  if (state.capture === 0) report(rehearsal, 'capturing', state, `The ${taker}s begin to take ${name}`);
  state.capture += progressPerTick(rehearsal, state);
  if (state.capture < COMPLETE) return;
  state.capture = 0;
  state.holder = taker;
  report(
    rehearsal,
    'captured',
    state,
    `The ${taker}s ${taker === 'attacker' ? 'capture' : 'recapture'} ${name}`,
  );
  award(rehearsal, state, taker, rehearsal.scenario.assumptions.capturePoints);
  send(rehearsal, state, taker === 'attacker' ? OPEN : CLOSE);
}
