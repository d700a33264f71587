import { FlipHorizontal2, RefreshCw, Save } from 'lucide-react';
import { flipMotion, setLeafMotion } from '../../../core/motion/edit-motion.ts';
import { attachOpenWorld } from '../../actions/attach-world.ts';
import { changeGate, hasGate, saveGate, saveGateAs } from '../../actions/gate-actions.ts';
import type { Commands } from '../../state/command.ts';
import { registerSavedPart } from '../../state/documents.ts';
import { isInWorkspace } from '../../state/navigation.ts';
import { isSaved } from '../../state/saved.ts';
import { currentLeaf } from '../../state/selected-leaf.ts';
import { currentWorld } from '../../state/world.ts';
import { cancelCapture, finishCapture, gateAtStake } from '../capture/capture-actions.ts';
import { recaptureGate } from '../capture/recapture-gate.tsx';

registerSavedPart('gate', {
  describeUnsaved() {
    const gate = gateAtStake();
    return gate && !isSaved(gate) ? `the gate “${gate.name}”` : null;
  },
  save() {
    if (!hasGate()) cancelCapture();
    return finishCapture();
  },
});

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
    run: attachOpenWorld,
  },
  recapture: {
    label: 'Recapture',
    icon: RefreshCw,
    menu: ['Gate', 'world'],
    isEnabled: () => hasGate() && currentWorld() !== null,
    run: recaptureGate,
  },
} satisfies Commands;
