import { FlipHorizontal2, RefreshCw, Save } from 'lucide-react';
import { reachOf } from '../../core/capture/reach.ts';
import { recapture } from '../../core/capture/recapture.ts';
import { flipMotion, setLeafMotion } from '../../core/motion/edit-motion.ts';
import type { Commands } from '../commands/command.ts';
import { isInWorkspace } from '../state/navigation.ts';
import { changeWork, currentWork } from '../state/work.ts';
import { finishCapture } from '../tools/capture/capture-actions.ts';
import { currentLeaf } from '../tools/motion/selected-leaf.ts';
import { WORLD_COMMANDS } from '../world/world-commands.ts';
import { currentWorld, editedWorld } from '../world/world.ts';
import { changeGate, hasGate, saveGate, saveGateAs, withOpenWorld } from './gate-actions.ts';

export const GATE_COMMANDS = {
  saveGate: {
    label: 'Save the gate',
    icon: Save,
    menu: ['File', 'save'],
    keys: ['Mod+S'],
    isEnabled: hasGate,
    run: () => finishCapture(saveGate),
  },
  saveGateAs: {
    label: 'Save the gate as a file…',
    menu: ['File', 'save'],
    keys: ['Mod+Shift+S'],
    isEnabled: hasGate,
    run: () => finishCapture(saveGateAs),
  },
  flipMotion: {
    label: 'Open the other way',
    icon: FlipHorizontal2,
    menu: ['Gate', 'motion'],
    isEnabled: () => hasGate() && isInWorkspace(),
    run: () =>
      changeGate('Flip', (gate) =>
        setLeafMotion(gate, currentLeaf(gate), flipMotion(gate.leaves[currentLeaf(gate)]!.motion)),
      ),
  },
  attachWorld: {
    label: 'Attach world',
    menu: ['Gate', 'world'],
    isEnabled: hasGate,
    async run() {
      if (!currentWorld()) await WORLD_COMMANDS.openWorld.run();
      const { gate } = currentWork();
      if (gate && currentWorld()) changeWork('Attach world', { gate: await withOpenWorld(gate) });
    },
  },
  recapture: {
    label: 'Recapture',
    icon: RefreshCw,
    menu: ['Gate', 'world'],
    isEnabled: () => hasGate() && currentWorld() !== null,
    async run() {
      await currentWorld()!.loader.pin(reachOf(currentWork().gate!));
      changeGate('Recapture', (gate) => recapture(gate, editedWorld()!));
    },
  },
} satisfies Commands;
