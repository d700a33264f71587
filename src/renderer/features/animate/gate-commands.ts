import { FlipHorizontal2, Save } from 'lucide-react';
import { flipMotion, setLeafMotion } from '../../../core/motion/edit-motion.ts';
import { attachOpenWorld } from '../../actions/attach-world.ts';
import { finishCapture } from '../../actions/finish-capture.ts';
import { changeGate, saveGate, saveGateAs } from '../../actions/gate-actions.ts';
import { hasGate } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { isInWorkspace } from '../../state/navigation.ts';
import { currentLeaf } from '../../state/selected-leaf.ts';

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
    isEnabled: (state) => hasGate(state) && isInWorkspace(state),
    run: (state) =>
      changeGate('Flip', (gate) => {
        const leaf = currentLeaf(gate, state.leaf);
        return setLeafMotion(gate, leaf, flipMotion(gate.leaves[leaf]!.motion));
      }),
  },
  attachWorld: {
    label: 'Attach world',
    menu: ['Gate', 'world'],
    isEnabled: hasGate,
    run: attachOpenWorld,
  },
} satisfies Commands;
