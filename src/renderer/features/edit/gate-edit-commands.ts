import { Blocks, DoorClosed, DoorOpen, Pickaxe, Plus, Stamp } from 'lucide-react';
import { hasGate, hasWorld, type AppState } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { showMode } from '../../state/navigation.ts';
import { standsIn } from '../../state/world.ts';
import { preferGate } from './edit-state.ts';
import { carveSlot, writePose } from './gate-edits.ts';
import { startNewGate } from './new-gate-dialog.tsx';
import { chooseStamp } from './stamp-dialog.tsx';

function gateStandsHere({ gate, world }: AppState): boolean {
  return gate !== null && standsIn(gate, world);
}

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
    isEnabled: hasWorld,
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
    run: ({ gate }) => carveSlot(gate!),
  },
  writeOpen: {
    label: 'Write the open pose into the world',
    icon: DoorOpen,
    menu: ['Gate', 'edit'],
    isEnabled: gateStandsHere,
    run: ({ gate }) => writePose(gate!, 'open'),
  },
  writeClosed: {
    label: 'Write the closed pose into the world',
    icon: DoorClosed,
    menu: ['Gate', 'edit'],
    isEnabled: gateStandsHere,
    run: ({ gate }) => writePose(gate!, 'closed'),
  },
} satisfies Commands;
