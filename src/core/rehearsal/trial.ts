// A scenario for gates that have none: each structure is opened and closed once.
import { uniqBy } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { structureOf } from '../findings/neighbours.ts';
import { sequenceTicks } from '../frames/sequence.ts';
import type { Gate } from '../gate/gate.ts';
import { asPlayed } from '../gate/targets.ts';
import { TICKS_PER_SECOND } from '../gate/timing.ts';
import { isSensor } from '../gate/triggers.ts';
import { addGate } from './edit-scenario.ts';
import { MAX_SECONDS, newScenario, type Action, type Scenario } from './scenario.ts';

const STAYS_OPEN_TICKS = TICKS_PER_SECOND;

export function trialScenario(given: readonly Gate[]): Scenario {
  if (given.length === 0) throw new GatewrightError('There is no gate to rehearse.');
  const scenario = given.reduce(addGate, newScenario(given[0]!));
  const gates = scenario.gates.map(({ gate }) => gate);
  const structures = gates.map((gate) => structureOf(gate, gates));
  const trials = uniqBy(structures, ([first]) => first).map(trialOf);
  const seconds = Math.max(...trials.map(({ ticks }) => ticks)) / TICKS_PER_SECOND;
  return {
    ...scenario,
    actions: trials.flatMap(({ actions }) => actions),
    durationSeconds: Math.min(MAX_SECONDS, Math.ceil(seconds) + 1),
  };
}

/** By the first trigger that a hand can work and that moves it all, or else by command. */
function trialOf(structure: readonly Gate[]): { actions: Action[]; ticks: number } {
  const closesAt = sequenceTicks(structure, 'opening') + STAYS_OPEN_TICKS;
  const ticks = closesAt + sequenceTicks(structure, 'closing');
  for (const { id, triggers = [], autoCloseTicks } of structure.map((gate) => asPlayed(gate))) {
    for (const trigger of triggers) {
      if (isSensor(trigger)) continue;
      if (trigger.works === 'gate' && structure.length > 1) continue;
      const work = (tick: number): Action =>
        'pos' in trigger ? { tick, do: 'use', at: trigger.pos } : { tick, do: 'click', gate: id };
      const closesItself = autoCloseTicks !== undefined && ['click', 'button'].includes(trigger.kind);
      return closesItself
        ? { actions: [work(0)], ticks: ticks + autoCloseTicks }
        : { actions: [work(0), work(closesAt)], ticks };
    }
  }
  const order = { gate: structure[0]!.id, structure: true };
  return {
    actions: [
      { ...order, tick: 0, do: 'open' },
      { ...order, tick: closesAt, do: 'close' },
    ],
    ticks,
  };
}
