import { ArchiveRestore, HardDriveDownload, RefreshCw } from 'lucide-react';
import { saveGates } from '../../actions/save-gates.ts';
import { hasWorld } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { unsavedGates } from '../../state/selected-gates.ts';
import { currentWork } from '../../state/work.ts';
import { showBackups } from './backups-dialog.tsx';
import { hasEdits, rereadWorld, saveWorld } from './save-world.ts';

export const SAVE_COMMANDS = {
  saveWorld: {
    label: 'Save the world',
    icon: HardDriveDownload,
    menu: ['File', 'save'],
    keys: ['Mod+Alt+S'],
    isEnabled: hasEdits,
    run: saveWorld,
  },
  saveEditsAndGate: {
    label: 'Save the edits, and the gate with them',
    menu: ['File', 'save'],
    keys: ['Mod+S'],
    overrides: ['saveGate'],
    isEnabled: (state) =>
      hasEdits(state) && (isInMode(state, 'edit') || (!state.gate && isInMode(state, 'capture', 'animate'))),
    async run() {
      await saveWorld();
      const work = currentWork();
      if (!work.wizard && unsavedGates(work).length > 0) await saveGates();
    },
  },
  rereadWorld: {
    label: 'Read the world again',
    icon: RefreshCw,
    menu: ['World', 'disk'],
    isEnabled: hasWorld,
    run: rereadWorld,
  },
  backups: {
    label: 'Backups…',
    icon: ArchiveRestore,
    menu: ['World', 'disk'],
    isEnabled: ({ world }) => world?.info.kind === 'world',
    run: showBackups,
  },
} satisfies Commands;
