// Directions that take some working out before they go into the script.
import { AIR } from '../../../core/blocks/block-state.ts';
import type { Vec3 } from '../../../core/blocks/position.ts';
import { groundBefore } from '../../../core/rehearsal/answers.ts';
import { addAction, addPlayer } from '../../../core/rehearsal/edit-scenario.ts';
import type { Player } from '../../../core/rehearsal/scenario.ts';
import { notify } from '../../ui/notices.ts';
import { blocksInTheWay, cellInTheWay } from './jams.ts';
import {
  changeScenario,
  currentMoment,
  currentScenario,
  direct,
  openGateIn,
  useStage,
} from './scenario-state.ts';

/** Beyond the 5 blocks within which a player holds a gate open. */
export const CLEAR_OF_GATE = 6.5;

const PLACES_ABREAST = [0, 1.5, -1.5, 3, -3];

export function dropPlayer(position: Vec3): void {
  changeScenario('Add a player', (scenario) => addPlayer(scenario, position));
  useStage.setState({ selected: currentScenario().players.at(-1)!.name, tab: 'players' });
}

/** So many blocks before the open gate, in the lane of the n-th player. */
export function spot(distance: number, lane: number): Vec3 {
  const moment = currentMoment();
  const index = moment.gates.indexOf(openGateIn(moment));
  return groundBefore(moment, index, distance, PLACES_ABREAST[lane % PLACES_ABREAST.length]!);
}

export function walkThrough({ name }: Player): void {
  const moment = currentMoment();
  const lane = moment.players.findIndex((player) => player.name === name);
  const { footprint, gate } = openGateIn(moment);
  const beyond = footprint.isInFront(moment.players[lane]!.position) ? -CLEAR_OF_GATE : CLEAR_OF_GATE;
  // The outer lanes would meet the wall beside a narrow gate.
  direct('Walk', { do: 'walk', player: name, to: spot(gate.type === 'TRAP' ? 0 : beyond, lane % 3) });
}

export function jamGate(): void {
  const at = cellInTheWay(openGateIn(currentMoment()));
  if (at) direct('Jam the gate', { do: 'setblock', at, block: 'minecraft:cobblestone' });
  else notify('info', 'The gate enters no other cell from here, so nothing can jam it.');
}

export function freeGate(): void {
  const moment = currentMoment();
  const cells = blocksInTheWay(moment, openGateIn(moment));
  if (cells.length === 0) return notify('info', 'Nothing is in the gate’s way.');
  changeScenario('Free the gate', (scenario) =>
    cells.reduce(
      (freed, at) => addAction(freed, { tick: moment.tick, do: 'setblock', at, block: AIR }),
      scenario,
    ),
  );
}
