import { Compass, Crosshair, Focus, Orbit, Plane, Scissors } from 'lucide-react';
import { lookAtGate } from '../../actions/gate-actions.ts';
import { hasGate } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { isInWorkspace } from '../../state/navigation.ts';
import { clickAimedBlock } from '../../viewport/pointer.ts';
import { setCameraMode, toggleCutAway, type ViewState } from '../../viewport/view-state.ts';
import { viewport } from '../../viewport/viewport.ts';
import { GO_TO_ID } from './go-to.tsx';

export const VIEW_COMMANDS = {
  orbit: {
    label: 'Orbit camera',
    icon: Orbit,
    menu: ['View', 'camera'],
    keys: ['O'],
    isEnabled: isInWorkspace,
    isChecked: ({ view }) => view.cameraMode === 'orbit',
    run: () => setCameraMode('orbit'),
  },
  fly: {
    label: 'Fly camera',
    icon: Plane,
    menu: ['View', 'camera'],
    keys: ['P'],
    isEnabled: isInWorkspace,
    isChecked: ({ view }) => view.cameraMode === 'fly',
    run: () => setCameraMode('fly'),
  },
  frameGate: {
    label: 'Look at the gate',
    icon: Focus,
    menu: ['View', 'camera'],
    keys: ['F'],
    isEnabled: (state) => isInWorkspace(state) && hasGate(state),
    run: ({ gate }) => lookAtGate(gate!),
  },
  faceNorth: {
    label: 'Face north',
    icon: Compass,
    menu: ['View', 'camera'],
    isEnabled: isInWorkspace,
    run: () => viewport.rig.faceNorth(),
  },
  goTo: {
    label: 'Go to coordinates',
    icon: Crosshair,
    menu: ['View', 'camera'],
    keys: ['Mod+G'],
    isEnabled: isInWorkspace,
    run: () => document.getElementById(GO_TO_ID)?.focus(),
  },
  cutAway: {
    label: 'Cut away above a height',
    icon: Scissors,
    menu: ['View', 'camera'],
    keys: ['X'],
    isEnabled: isInWorkspace,
    isChecked: ({ view }) => view.ceiling !== Infinity,
    run: toggleCutAway,
  },
  clickBlock: {
    label: 'Click the block in the middle of the view',
    menu: ['View', 'camera'],
    keys: ['Enter'],
    isEnabled: isInWorkspace,
    run() {
      viewport.canvas.focus();
      clickAimedBlock();
    },
  },
} satisfies Commands<{ view: ViewState }>;
