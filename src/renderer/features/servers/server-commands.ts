import { HardDrive, Plus, Settings2 } from 'lucide-react';
import type { Commands } from '../../state/command.ts';
import { chooseBuiltInServer } from '../../state/servers.ts';
import { editServer } from './server-dialog.tsx';
import { showServers } from './servers-dialog.tsx';

export const SERVER_COMMANDS = {
  showServers: { label: 'Servers…', icon: Settings2, menu: ['Server', 'profiles'], run: showServers },
  addServer: { label: 'Add a server…', icon: Plus, menu: ['Server', 'profiles'], run: () => editServer() },
  chooseBuiltInServer: {
    label: 'Use the built-in server',
    icon: HardDrive,
    menu: ['Server', 'profiles'],
    run: chooseBuiltInServer,
  },
} satisfies Commands;
