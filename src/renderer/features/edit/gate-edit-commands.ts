import { Blocks, DoorClosed, DoorOpen, Pickaxe, Plus, Stamp } from 'lucide-react';
import { hasGate } from '../../actions/gate-actions.ts';
import type { Commands } from '../../state/command.ts';
import { showMode } from '../../state/navigation.ts';
import { currentWorld } from '../../state/world.ts';
import { preferGate } from './edit-state.ts';
import { carveSlot, gateStandsHere, writePose } from './gate-edits.ts';
import { startNewGate } from './new-gate-dialog.tsx';
import { chooseStamp } from './stamp-dialog.tsx';

export const GATE_EDIT_COMMANDS = {
  newGate: {
    label: 'New gate…',
    icon: Plus,
    menu: ['Gate', 'capture'],
    keys: ['Mod+Shift+N'],
    run: startNewGate,
  },
  stampGate: {
    label: 'Stamp a gate from the library…',
    icon: Stamp,
    menu: ['Gate', 'edit'],
    isEnabled: () => currentWorld() !== null,
    run: chooseStamp,
  },
  editGateBlocks: {
    label: 'Edit the gate’s blocks',
    icon: Blocks,
    menu: ['Gate', 'edit'],
    isEnabled: hasGate,
    run() {
      preferGate(true);
      showMode('edit');
    },
  },
  carveSlot: {
    label: 'Carve the slot',
    icon: Pickaxe,
    menu: ['Gate', 'edit'],
    isEnabled: hasGate,
    run: carveSlot,
  },
  writeOpen: {
    label: 'Write the open pose into the world',
    icon: DoorOpen,
    menu: ['Gate', 'edit'],
    isEnabled: gateStandsHere,
    run: () => writePose('open'),
  },
  writeClosed: {
    label: 'Write the closed pose into the world',
    icon: DoorClosed,
    menu: ['Gate', 'edit'],
    isEnabled: gateStandsHere,
    run: () => writePose('closed'),
  },
} satisfies Commands;
