// A siege's phases, and what each does to the gates that join it.
import { extinguish } from './fire.ts';
import { dismissGuards, spawnAllGuards } from './guards.ts';
import { scheduleRespawn } from './health.ts';
import { CLOSE, send } from './movement.ts';
import { hasFallen } from './objective.ts';
import type { Side, SiegePhase } from './scenario.ts';
import { report, type Rehearsal } from './state.ts';

/** @param winner For a victory. By default the attackers win if every gate has fallen. */
export function enterPhase(rehearsal: Rehearsal, phase: SiegePhase, winner?: Side): void {
  const isNew = rehearsal.siege === null;
  if (isNew && (phase === 'victory' || phase === 'cleanup'))
    return report(rehearsal, 'refused', null, `There is no siege to bring to its ${phase}`);
  if (phase === 'cleanup') return end(rehearsal);
  if (phase === 'victory') return declareVictory(rehearsal, winner);
  rehearsal.siege = { phase, winner: null };
  report(rehearsal, 'siege', null, phase === 'active' ? 'The siege is on' : 'The siege is being prepared');
  if (isNew) lockGates(rehearsal);
}

function lockGates(rehearsal: Rehearsal): void {
  rehearsal.points = { attacker: 0, defender: 0 };
  for (const state of rehearsal.gates.filter(({ entry }) => entry.joinsSiege)) {
    state.isInSiege = true;
    state.passage = null;
    state.answered = [];
    scheduleRespawn(rehearsal, state);
    if (!state.isOverridden) send(rehearsal, state, CLOSE);
    spawnAllGuards(rehearsal, state);
  }
}

function declareVictory(rehearsal: Rehearsal, named: Side | undefined): void {
  const besieged = rehearsal.gates.filter(({ isInSiege }) => isInSiege);
  const winner = named ?? (besieged.length > 0 && besieged.every(hasFallen) ? 'attacker' : 'defender');
  rehearsal.siege = { phase: 'victory', winner };
  for (const state of besieged) state.capture = 0;
  report(rehearsal, 'siege', null, `The ${winner}s win, and control the gates`);
}

function end(rehearsal: Rehearsal): void {
  rehearsal.siege = null;
  report(rehearsal, 'siege', null, 'The siege is over, and the gates unlock');
  for (const state of rehearsal.gates.filter(({ isInSiege }) => isInSiege)) {
    state.isInSiege = false;
    state.isOverridden = false;
    state.holder = 'defender';
    state.capture = 0;
    state.answered = [];
    if (state.gate.settings.isInvincible) extinguish(rehearsal, state);
    scheduleRespawn(rehearsal, state);
    dismissGuards(rehearsal, state);
  }
}
