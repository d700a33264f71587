import {
  Ban,
  ChevronLeft,
  ChevronRight,
  DoorClosed,
  DoorOpen,
  FileUp,
  Flame,
  FlameKindling,
  Footprints,
  Hammer,
  Hand,
  Pickaxe,
  Play,
  Save,
  Shield,
  SkipBack,
  SkipForward,
  Sword,
  Swords,
  UserPlus,
  Wrench,
} from 'lucide-react';
import { AIR } from '../../../core/blocks/block-state.ts';
import type { Vec3 } from '../../../core/blocks/position.ts';
import { groundBefore } from '../../../core/rehearsal/answers.ts';
import { addAction, addPlayer } from '../../../core/rehearsal/edit-scenario.ts';
import { lastTick } from '../../../core/rehearsal/rehearsal.ts';
import type { Player, SiegePhase } from '../../../core/rehearsal/scenario.ts';
import { WEAPONS } from '../../../core/rehearsal/weapons.ts';
import { hasGate } from '../../actions/gate-actions.ts';
import { call } from '../../state/bridge.ts';
import type { Command, Commands } from '../../state/command.ts';
import { isInMode, showMode } from '../../state/navigation.ts';
import { isSaved } from '../../state/saved.ts';
import { currentWork } from '../../state/work.ts';
import { notify } from '../../ui/notices.ts';
import { finishCapture } from '../capture/capture-actions.ts';
import { blocksInTheWay, cellInTheWay } from './jams.ts';
import { openScenarioFile, saveScenario, saveScenarioAs } from './scenario-files.ts';
import {
  changeScenario,
  currentMoment,
  currentScenario,
  direct,
  openGateIn,
  ownScenario,
  seek,
  selectedPlayer,
  useStage,
} from './scenario-state.ts';

/** Beyond the 5 blocks within which a player holds a gate open. */
const CLEAR_OF_GATE = 6.5;
const PLACES_ABREAST = [0, 1.5, -1.5, 3, -3];

function isShown(): boolean {
  return hasGate() && isInMode('rehearse');
}

export function dropPlayer(position: Vec3): void {
  changeScenario('Add a player', (scenario) => addPlayer(scenario, position));
  useStage.setState({ selected: currentScenario().players.at(-1)!.name, tab: 'players' });
}

/** So many blocks before the open gate, in the lane of the n-th player. */
function spot(distance: number, lane: number): Vec3 {
  const moment = currentMoment();
  const index = moment.gates.indexOf(openGateIn(moment));
  return groundBefore(moment, index, distance, PLACES_ABREAST[lane % PLACES_ABREAST.length]!);
}

function walkThrough({ name }: Player): void {
  const moment = currentMoment();
  const lane = moment.players.findIndex((player) => player.name === name);
  const { footprint, gate } = openGateIn(moment);
  const beyond = footprint.isInFront(moment.players[lane]!.position) ? -CLEAR_OF_GATE : CLEAR_OF_GATE;
  // The outer lanes would meet the wall beside a narrow gate.
  direct('Walk', { do: 'walk', player: name, to: spot(gate.type === 'TRAP' ? 0 : beyond, lane % 3) });
}

function jamGate(): void {
  const at = cellInTheWay(openGateIn(currentMoment()));
  if (at) direct('Jam the gate', { do: 'setblock', at, block: 'minecraft:cobblestone' });
  else notify('info', 'The gate enters no other cell from here, so nothing can jam it.');
}

function freeGate(): void {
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

function togglePlaying(): void {
  const { isPlaying, tick } = useStage.getState();
  useStage.setState({
    isPlaying: !isPlaying,
    tick: tick >= lastTick(currentScenario()) ? 0 : Math.floor(tick),
  });
}

function transport(label: string, icon: Command['icon'], keys: string, run: () => void): Command {
  return { label, icon, keys: [keys], menu: ['Rehearsal', 'transport'], isEnabled: isShown, run };
}

function order(label: string, icon: Command['icon'], run: (player: Player, gate: string) => void): Command {
  return {
    label,
    icon,
    menu: ['Rehearsal', 'players'],
    isEnabled: () => isShown() && selectedPlayer() !== undefined,
    run: () => run(selectedPlayer()!, openGateIn(currentMoment()).gate.id),
  };
}

function toGate(
  label: string,
  icon: Command['icon'],
  verb: 'open' | 'close' | 'repair' | 'extinguish' | 'guards',
): Command {
  const run = (): void => direct(label, { do: verb, gate: openGateIn(currentMoment()).gate.id });
  return { label, icon, menu: ['Rehearsal', 'gate'], isEnabled: isShown, run };
}

function toPhase(label: string, phase: SiegePhase): Command {
  return {
    label,
    icon: Swords,
    menu: ['Rehearsal', 'siege'],
    isEnabled: isShown,
    run: () => direct(label, { do: 'siege', phase }),
  };
}

export const REHEARSAL_COMMANDS = {
  playRehearsal: transport('Play or pause the rehearsal', Play, 'Space', togglePlaying),
  rehearsalBack: transport('One tick back', ChevronLeft, ',', () => seek(currentMoment().tick - 1)),
  rehearsalOn: transport('One tick on', ChevronRight, '.', () => seek(currentMoment().tick + 1)),
  rehearsalStart: transport('Go to the start', SkipBack, 'Home', () => seek(0)),
  rehearsalEnd: transport('Go to the end', SkipForward, 'End', () => seek(Infinity)),

  addPlayer: {
    label: 'Add a player',
    icon: UserPlus,
    menu: ['Rehearsal', 'players'],
    isEnabled: isShown,
    run: () => dropPlayer(spot(CLEAR_OF_GATE, currentScenario().players.length)),
  },
  walkThrough: order('Walk through the gate', Footprints, walkThrough),
  hitOnce: order('Hit the gate once', Hammer, ({ name }, gate) =>
    direct('Hit', { do: 'attack', player: name, gate, hits: 1 }),
  ),
  attack: order('Attack until it falls', Sword, ({ name }) =>
    direct('Attack', { do: 'attack', player: name }),
  ),
  setAlight: order('Set the gate alight', Flame, ({ name, weapon }, gate) =>
    direct('Set alight', {
      do: 'attack',
      player: name,
      gate,
      hits: 1,
      weapon: WEAPONS[weapon].fire ? weapon : 'flint-and-steel',
    }),
  ),
  stopPlayer: order('Stop the player', Hand, ({ name }) => direct('Stop', { do: 'stop', player: name })),

  commandOpen: toGate('Tell the gate to open', DoorOpen, 'open'),
  commandClose: toGate('Tell the gate to close', DoorClosed, 'close'),
  jamGate: {
    label: 'Put a block in the gate’s way',
    icon: Ban,
    menu: ['Rehearsal', 'gate'],
    isEnabled: isShown,
    run: jamGate,
  },
  freeGate: {
    label: 'Clear the gate’s way',
    icon: Pickaxe,
    menu: ['Rehearsal', 'gate'],
    isEnabled: isShown,
    run: freeGate,
  },
  repairGate: toGate('Repair the gate', Wrench, 'repair'),
  extinguish: toGate('Put the fire out', FlameKindling, 'extinguish'),
  spawnGuards: toGate('Spawn the guards', Shield, 'guards'),
  placeGuards: {
    label: 'Place guard spawn points',
    icon: Shield,
    menu: ['Rehearsal', 'gate'],
    isEnabled: hasGate,
    isChecked: () => isShown() && useStage.getState().isPlacingGuards,
    run() {
      useStage.setState(({ isPlacingGuards }) => ({
        isPlacingGuards: !(isPlacingGuards && isShown()),
        tab: 'gate',
      }));
      showMode('rehearse');
    },
  },
  deselectPlayer: {
    label: 'Put down the player or spawn point',
    menu: ['Rehearsal', 'gate'],
    keys: ['Escape'],
    isEnabled: isShown,
    run: () =>
      useStage.setState(({ isPlacingGuards }) =>
        isPlacingGuards ? { isPlacingGuards: false } : { selected: null },
      ),
  },

  prepareSiege: toPhase('Prepare a siege', 'preparing'),
  startSiege: toPhase('Start a siege', 'active'),
  declareVictory: toPhase('Declare victory', 'victory'),
  endSiege: toPhase('End the siege', 'cleanup'),

  openScenario: {
    label: 'Open a rehearsal…',
    icon: FileUp,
    menu: ['Rehearsal', 'file'],
    async run() {
      const filter = { name: 'Rehearsals', extensions: ['json'] };
      const [path] = await call('choosePaths', { title: 'Open a rehearsal', pick: 'file', filter });
      if (path) await openScenarioFile(path);
    },
  },
  saveScenario: {
    label: 'Save the rehearsal',
    icon: Save,
    menu: ['Rehearsal', 'file'],
    isEnabled: hasGate,
    run: saveScenario,
  },
  /** In Rehearse mode, this takes the key from "Save the gate". */
  saveScenarioAndGate: {
    label: 'Save the rehearsal, and the gate with it',
    menu: ['Rehearsal', 'file'],
    keys: ['Mod+S'],
    isEnabled: () => isShown() && ownScenario(currentWork()) !== null,
    async run() {
      if (!isSaved(currentWork().gate!)) await finishCapture();
      await saveScenario();
    },
  },
  saveScenarioAs: {
    label: 'Save the rehearsal as…',
    menu: ['Rehearsal', 'file'],
    isEnabled: hasGate,
    run: saveScenarioAs,
  },
} satisfies Commands;
