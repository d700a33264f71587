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
  Video,
  Wrench,
} from 'lucide-react';
import { lastTick } from '../../../core/rehearsal/rehearsal.ts';
import type { Player, SiegePhase } from '../../../core/rehearsal/scenario.ts';
import { structureIn } from '../../../core/rehearsal/state.ts';
import { WEAPONS } from '../../../core/rehearsal/weapons.ts';
import { finishCapture } from '../../actions/finish-capture.ts';
import { hasGate, type AppState } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import type { Command, Commands } from '../../state/command.ts';
import { isInMode, showMode } from '../../state/navigation.ts';
import { isSaved } from '../../state/saved.ts';
import { CLEAR_OF_GATE, dropPlayer, freeGate, jamGate, spot, walkThrough } from './directions.ts';
import { recordRehearsal } from './record-rehearsal.ts';
import { openScenarioFile, saveScenario, saveScenarioAs } from './scenario-files.ts';
import {
  currentMoment,
  currentScenario,
  direct,
  openGateIn,
  ownScenario,
  seek,
  selectedPlayer,
  useStage,
  type Stage,
} from './scenario-state.ts';

type RehearsalCommand = Command<{ stage: Stage }>;

function isShown(state: AppState): boolean {
  return hasGate(state) && isInMode(state, 'rehearse');
}

function isPlacingGuards(state: AppState & { stage: Stage }): boolean {
  return isShown(state) && state.stage.isPlacingGuards;
}

function togglePlaying(): void {
  const { isPlaying, tick } = useStage.getState();
  useStage.setState({
    isPlaying: !isPlaying,
    tick: tick >= lastTick(currentScenario()) ? 0 : Math.floor(tick),
  });
}

function transport(label: string, icon: Command['icon'], keys: string, run: () => void): RehearsalCommand {
  return { label, icon, keys: [keys], menu: ['Rehearsal', 'transport'], isEnabled: isShown, run };
}

function order(
  label: string,
  icon: Command['icon'],
  run: (player: Player, gate: string) => void,
): RehearsalCommand {
  return {
    label,
    icon,
    menu: ['Rehearsal', 'players'],
    isEnabled: (state) => isShown(state) && selectedPlayer(state.work, state.stage) !== undefined,
    run: ({ work, stage }) => run(selectedPlayer(work, stage)!, openGateIn(currentMoment()).gate.id),
  };
}

function toGate(
  label: string,
  icon: Command['icon'],
  verb: 'repair' | 'extinguish' | 'guards',
): RehearsalCommand {
  const run = (): void => direct(label, { do: verb, gate: openGateIn(currentMoment()).gate.id });
  return { label, icon, menu: ['Rehearsal', 'gate'], isEnabled: isShown, run };
}

function toStructure(label: string, icon: Command['icon'], verb: 'open' | 'close'): RehearsalCommand {
  const run = (): void => {
    const moment = currentMoment();
    const state = openGateIn(moment);
    const hasMates = structureIn(moment, state).length > 1;
    direct(label, { do: verb, gate: state.gate.id, ...(hasMates && { structure: true }) });
  };
  return { label, icon, menu: ['Rehearsal', 'gate'], isEnabled: isShown, run };
}

function toPhase(label: string, phase: SiegePhase): RehearsalCommand {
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

  commandOpen: toStructure('Open the gate and its structure', DoorOpen, 'open'),
  commandClose: toStructure('Close the gate and its structure', DoorClosed, 'close'),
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
    isChecked: isPlacingGuards,
    run(state) {
      useStage.setState({ isPlacingGuards: !isPlacingGuards(state), tab: 'gate' });
      showMode('rehearse');
    },
  },
  deselectPlayer: {
    label: 'Put down the player or spawn point',
    menu: ['Rehearsal', 'gate'],
    keys: ['Escape'],
    isEnabled: isShown,
    run: ({ stage }) =>
      useStage.setState(stage.isPlacingGuards ? { isPlacingGuards: false } : { selected: null }),
  },
  prepareSiege: toPhase('Prepare a siege', 'preparing'),
  startSiege: toPhase('Start a siege', 'active'),
  declareVictory: toPhase('Declare victory', 'victory'),
  endSiege: toPhase('End the siege', 'cleanup'),

  recordRehearsal: {
    label: 'Record the rehearsal as a GIF…',
    icon: Video,
    menu: ['Rehearsal', 'file'],
    isEnabled: isShown,
    run: recordRehearsal,
  },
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
  saveScenarioAndGate: {
    label: 'Save the rehearsal, and the gate with it',
    menu: ['Rehearsal', 'file'],
    keys: ['Mod+S'],
    overrides: ['saveGate'],
    isEnabled: (state) => isShown(state) && ownScenario(state.work) !== null,
    async run({ gate }) {
      if (!isSaved(gate!)) await finishCapture();
      await saveScenario();
    },
  },
  saveScenarioAs: {
    label: 'Save the rehearsal as…',
    menu: ['Rehearsal', 'file'],
    isEnabled: hasGate,
    run: saveScenarioAs,
  },
} satisfies Commands<{ stage: Stage }>;
