import { FileOutput, Package } from 'lucide-react';
import type { Gate } from '../../../core/gate/gate.ts';
import { hasGate } from '../../actions/gate-actions.ts';
import type { Commands } from '../../state/command.ts';
import { selectedIds } from '../../state/library.ts';
import { useNavigation } from '../../state/navigation.ts';
import { currentWork } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';
import { hasSelection } from '../edit/edit-commands.ts';
import { editsGate } from '../edit/edit-session.ts';
import { useEdit } from '../edit/edit-state.ts';
import { hasSelectedGates } from '../library/library-commands.ts';
import { exportBlocks, exportGates } from './export-actions.tsx';

/** In the library its selected gates, and elsewhere the open one. */
function hasGates(): boolean {
  return useNavigation.getState().page === 'library' ? hasSelectedGates() : hasGate();
}

function gates(): (Gate | string)[] {
  return hasSelectedGates() ? selectedIds() : [currentWork().gate!];
}

export const EXPORT_COMMANDS = {
  exportGateSchematic: {
    label: 'Export gates as schematics…',
    icon: FileOutput,
    menu: ['File', 'export'],
    keys: ['Mod+E'],
    isEnabled: hasGates,
    run: () => exportGates(gates(), 'schem'),
  },
  exportDataPack: {
    label: 'Export gates as a data pack…',
    icon: Package,
    menu: ['File', 'export'],
    isEnabled: hasGates,
    run: () => exportGates(gates(), 'datapack'),
  },
  exportSelection: {
    label: 'Export the selection…',
    icon: FileOutput,
    menu: ['File', 'export'],
    keys: ['Mod+Shift+E'],
    isEnabled: () => hasSelection() && !editsGate(),
    run: () => exportBlocks(useEdit.getState().selection!),
  },
  exportWholeSchematic: {
    label: 'Export the whole schematic…',
    menu: ['File', 'export'],
    isEnabled: () => currentWorld()?.info.kind === 'schematic',
    run: () => exportBlocks(),
  },
} satisfies Commands;
