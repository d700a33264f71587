import { Check, Eraser, MousePointerClick } from 'lucide-react';
import type { Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { useWizard } from '../../state/wizard.ts';
import { currentWork } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';
import { beginCapture, clearSelection, editSelection, finishCapture } from './capture-actions.ts';

export const CAPTURE_COMMANDS = {
  newCapture: {
    label: 'Capture a new gate',
    icon: MousePointerClick,
    menu: ['Gate', 'capture'],
    keys: ['Mod+N'],
    isEnabled: () => currentWorld() !== null,
    run: beginCapture,
  },
  clearSelection: {
    label: 'Clear the selection',
    icon: Eraser,
    menu: ['Gate', 'capture'],
    keys: ['Escape'],
    isEnabled: () =>
      isInMode('capture') &&
      (Boolean(currentWork().wizard?.capture) || useWizard.getState().points.length > 0),
    run: clearSelection,
  },
  createGate: {
    label: 'Create the gate',
    icon: Check,
    menu: ['Gate', 'capture'],
    keys: ['Mod+Enter'],
    isEnabled: () => currentWork().wizard !== null && currentWork().gate !== null,
    run: () => finishCapture(),
  },
  editSelection: {
    label: 'Edit the selection',
    menu: ['Gate', 'capture'],
    isEnabled: () => currentWorld() !== null && currentWork().gate?.leaves[0]!.capture !== undefined,
    run: editSelection,
  },
} satisfies Commands;
