import { Keyboard, Search } from 'lucide-react';
import type { Command, Commands } from '../state/command.ts';
import { allCommands, runCommand } from '../state/registry.ts';
import { showDialog } from '../ui/dialog.tsx';
import { KeySheet } from './key-sheet.tsx';
import { Palette } from './palette.tsx';

/** The commands that list all the others. */
export const HELP_COMMANDS: Commands = {
  palette: {
    label: 'Find a command…',
    icon: Search,
    menu: ['Help', 'help'],
    keys: ['Mod+K', 'Mod+Shift+P'],
    async run() {
      const chosen = await showDialog<Command>((close) => (
        <Palette commands={Object.values(allCommands())} onClose={close} />
      ));
      if (chosen) runCommand(chosen);
    },
  },
  keySheet: {
    label: 'Keys and gestures',
    icon: Keyboard,
    menu: ['Help', 'help'],
    keys: ['F1', '?'],
    run: () => showDialog((close) => <KeySheet commands={Object.values(allCommands())} onClose={close} />),
  },
};
