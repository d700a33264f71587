import { FolderPlus, Wrench } from 'lucide-react';
import { pickGates } from '../../actions/open-gates.ts';
import { hasGate, type AppState } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { isInMode, isInWorkspace } from '../../state/navigation.ts';
import { selectedGates, withoutCapture } from '../../state/work.ts';
import { fixAll } from './fix-all.tsx';
import { dropOn, group, useRenaming } from './outliner-actions.ts';
import { idsIn, isListed, rowsOf } from './rows.ts';

const isListShown = (state: AppState): boolean => isInWorkspace(state) && isListed(state.work);
const hasListedGate = (state: AppState): boolean =>
  isListShown(state) && hasGate(state) && !state.work.wizard;

export const OUTLINER_COMMANDS = {
  selectWorldGates: {
    label: 'Select all of this world’s gates',
    menu: ['Gate', 'list'],
    keys: ['Mod+A'],
    isEnabled: (state) => isListShown(state) && isInMode(state, 'animate', 'capture'),
    run: ({ work }) => pickGates(idsIn(rowsOf(withoutCapture(work).gates.values())).reverse()),
  },
  renameGate: {
    label: 'Rename the gate',
    menu: ['Gate', 'list'],
    keys: ['F2'],
    isEnabled: hasListedGate,
    run: ({ gate }) => useRenaming.setState(gate!.id),
  },
  groupGates: {
    label: 'Group into a new structure',
    icon: FolderPlus,
    menu: ['Gate', 'list'],
    keys: ['Mod+Shift+G'],
    isEnabled: hasListedGate,
    run: ({ work }) => group(selectedGates(work)),
  },
  ungroupGates: {
    label: 'Take out of the structure',
    menu: ['Gate', 'list'],
    isEnabled: hasListedGate,
    run: ({ work }) => dropOn(null, selectedGates(work)),
  },
  fixAll: { label: 'Fix all…', icon: Wrench, menu: ['Gate', 'list'], isEnabled: hasListedGate, run: fixAll },
} satisfies Commands;
