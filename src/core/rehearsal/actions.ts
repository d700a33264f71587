// Carrying out the scenario's script.
import { displayName } from '../blocks/block-state.ts';
import { cellKey } from '../blocks/position.ts';
import { halt } from './attack.ts';
import { command, override, whyNoAdmin } from './control.ts';
import { extinguish } from './fire.ts';
import { spawnAllGuards } from './guards.ts';
import { repair } from './health.ts';
import type { Action } from './scenario.ts';
import { enterPhase } from './siege.ts';
import { report, type PlayerState, type Rehearsal } from './state.ts';
import { clickGate, workSwitch } from './triggers.ts';

export function followScript(rehearsal: Rehearsal): void {
  for (const action of rehearsal.script.get(rehearsal.tick) ?? []) perform(rehearsal, action);
}

function perform(rehearsal: Rehearsal, action: Action): void {
  const gateId = 'gate' in action ? action.gate : undefined;
  const state = rehearsal.gates.find(({ gate }) => gate.id === gateId) ?? rehearsal.gates[0]!;
  const find = (name: string | undefined): PlayerState | undefined =>
    rehearsal.players.find((each) => each.name === name);
  /** A new order takes the place of the last. */
  const halted = (name: string): PlayerState => {
    const player = find(name)!;
    halt(player);
    return player;
  };

  switch (action.do) {
    case 'walk':
      halted(action.player).goal = action.to;
      return;
    case 'attack': {
      const attacker = halted(action.player);
      attacker.attack = {
        gateId: gateId ?? null,
        weapon: action.weapon ?? attacker.player.weapon,
        hitsLeft: action.hits ?? Infinity,
      };
      return;
    }
    case 'stop':
      return void halted(action.player);
    case 'open':
    case 'close':
      return command(
        rehearsal,
        state,
        action.do,
        find(action.player)?.player,
        action.structure ? 'structure' : 'gate',
      );
    case 'use':
      return workSwitch(rehearsal, action.at, find(action.player)?.player);
    case 'click':
      return clickGate(rehearsal, state, find(action.player)?.player);
    case 'override':
      return override(rehearsal, state, action.state);
    case 'repair': {
      const refusal = whyNoAdmin(state);
      if (refusal)
        return report(rehearsal, 'refused', state, `An admin cannot repair ${state.gate.name}: ${refusal}`);
      return repair(rehearsal, state, action.amount ?? Infinity);
    }
    case 'extinguish':
      return extinguish(rehearsal, state);
    case 'guards':
      return spawnAllGuards(rehearsal, state);
    case 'siege':
      return enterPhase(rehearsal, action.phase, action.winner);
    case 'setblock':
      rehearsal.placed = new Map(rehearsal.placed).set(cellKey(action.at), {
        pos: action.at,
        state: action.block,
      });
      rehearsal.placedAt = rehearsal.tick;
      return report(
        rehearsal,
        'setblock',
        null,
        `${displayName(action.block)} is set at ${cellKey(action.at)}`,
      );
  }
}
