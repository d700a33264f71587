import { ArchiveRestore, HardDriveDownload, RefreshCw } from 'lucide-react';
import { hasGate, saveGate } from '../../actions/gate-actions.ts';
import type { Commands } from '../../state/command.ts';
import { isInMode } from '../../state/navigation.ts';
import { isSaved } from '../../state/saved.ts';
import { currentWork } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';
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
  /** Where edits are what is being worked on, this takes the key from "Save the gate". */
  saveEditsAndGate: {
    label: 'Save the edits, and the gate with them',
    menu: ['File', 'save'],
    keys: ['Mod+S'],
    isEnabled: () =>
      hasEdits() && (isInMode('edit') || (!hasGate() && (isInMode('capture') || isInMode('animate')))),
    async run() {
      await saveWorld();
      const { gate, wizard } = currentWork();
      if (gate && !wizard && !isSaved(gate)) await saveGate();
    },
  },
  rereadWorld: {
    label: 'Read the world again',
    icon: RefreshCw,
    menu: ['World', 'disk'],
    isEnabled: () => currentWorld() !== null,
    run: rereadWorld,
  },
  backups: {
    label: 'Backups…',
    icon: ArchiveRestore,
    menu: ['World', 'disk'],
    isEnabled: () => currentWorld()?.info.kind === 'world',
    run: showBackups,
  },
} satisfies Commands;
