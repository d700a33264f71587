import { Check, Eraser, MousePointerClick, RefreshCw } from 'lucide-react';
import { finishCapture } from '../../actions/finish-capture.ts';
import { hasGate, hasWorld } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { beginCapture, clearSelection, editSelection } from './capture-actions.ts';
import { recaptureGate } from './recapture-gate.tsx';
import type { WizardState } from './wizard-state.ts';

export const CAPTURE_COMMANDS = {
  newCapture: {
    label: 'Capture a new gate',
    icon: MousePointerClick,
    menu: ['Gate', 'capture'],
    keys: ['Mod+N'],
    isEnabled: hasWorld,
    run: beginCapture,
  },
  clearSelection: {
    label: 'Clear the selection',
    icon: Eraser,
    menu: ['Gate', 'capture'],
    keys: ['Escape'],
    isEnabled: (state) =>
      isInMode(state, 'capture') && (Boolean(state.work.wizard?.capture) || state.wizard.points.length > 0),
    run: clearSelection,
  },
  createGate: {
    label: 'Create the gate',
    icon: Check,
    menu: ['Gate', 'capture'],
    keys: ['Mod+Enter'],
    isEnabled: ({ work, gate }) => work.wizard !== null && gate !== null,
    run: () => finishCapture(),
  },
  editSelection: {
    label: 'Edit the selection',
    menu: ['Gate', 'capture'],
    isEnabled: ({ world, gate }) => world !== null && gate?.leaves[0]!.capture !== undefined,
    run: editSelection,
  },
  recapture: {
    label: 'Recapture',
    icon: RefreshCw,
    menu: ['Gate', 'world'],
    isEnabled: (state) => hasGate(state) && hasWorld(state),
    run: recaptureGate,
  },
} satisfies Commands<{ wizard: WizardState }>;
