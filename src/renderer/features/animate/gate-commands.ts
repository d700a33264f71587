import { FlipHorizontal2, Link, Save, ToggleRight, type LucideIcon } from 'lucide-react';
import { plays, type Extra } from '../../../core/gate/targets.ts';
import { flipMotion, setLeafMotion } from '../../../core/motion/edit-motion.ts';
import { attachOpenWorld } from '../../actions/attach-world.tsx';
import { finishCapture } from '../../actions/finish-capture.ts';
import { saveGateAs } from '../../actions/save-gates.ts';
import { hasGate } from '../../state/app-state.ts';
import type { Command, Commands } from '../../state/command.ts';
import { isInMode, isInWorkspace } from '../../state/navigation.ts';
import { changeGates, unsavedGates } from '../../state/selected-gates.ts';
import { currentLeaf } from '../../state/selected-leaf.ts';
import { setPicking, type Picking } from './picking.ts';

export interface AnimateState {
  readonly animate: { readonly picking: Picking | null };
}

function picker(label: string, icon: LucideIcon, extra: Extra, what: Picking['what']): Command<AnimateState> {
  const isChecked = ({ animate }: AnimateState): boolean => animate.picking?.what === what;
  return {
    label,
    icon,
    menu: ['Gate', 'rigging'],
    isEnabled: (state) => isInMode(state, 'animate') && state.gate !== null && plays(state.gate, extra),
    isChecked,
    run: (state) => setPicking(isChecked(state) ? null : { what }),
  };
}

export const GATE_COMMANDS = {
  saveGate: {
    label: 'Save the gate',
    icon: Save,
    menu: ['File', 'save'],
    keys: ['Mod+S'],
    isEnabled: (state) => hasGate(state) || unsavedGates(state.work, state.saved).length > 0,
    run: () => finishCapture(),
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
      changeGates('Flip', (gate) => {
        const leaf = currentLeaf(gate, state.leaf);
        return setLeafMotion(gate, leaf, flipMotion(gate.leaves[leaf]!.motion));
      }),
  },
  addRope: picker('Add a rope', Link, 'ropes', 'rope'),
  pickSwitch: picker('Pick a lever, button or plate', ToggleRight, 'triggers', 'switch'),
  stopPicking: {
    label: 'Stop picking',
    menu: ['Gate', 'rigging'],
    keys: ['Escape'],
    overrides: ['stopRiding'],
    isEnabled: (state) => isInMode(state, 'animate') && state.animate.picking !== null,
    run: () => setPicking(null),
  },
  attachWorld: {
    label: 'Attach world',
    menu: ['Gate', 'world'],
    isEnabled: hasGate,
    run: attachOpenWorld,
  },
} satisfies Commands<AnimateState>;
