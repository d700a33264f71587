import { Castle, FileUp, FolderOpen } from 'lucide-react';
import { call } from '../bridge.ts';
import type { Commands } from '../commands/command.ts';
import { openPaths } from '../shell/open-paths.ts';
import { closeWorld, openWorld } from './open-world.ts';
import { currentWorld } from './world.ts';

const OPENED_FILES = {
  name: 'Gates, schematics and worlds',
  extensions: ['json', 'schem', 'schematic', 'litematic', 'nbt', 'zip', 'mca', 'dat'],
};

export const WORLD_COMMANDS = {
  openWorld: {
    label: 'Open a world…',
    icon: FolderOpen,
    menu: ['File', 'open'],
    keys: ['Mod+O'],
    run: async () => openPaths(await call('choosePaths', { title: 'Open a world folder', pick: 'folder' })),
  },
  openFile: {
    label: 'Open a gate or schematic…',
    icon: FileUp,
    menu: ['File', 'open'],
    keys: ['Mod+Shift+O'],
    run: async () =>
      openPaths(await call('choosePaths', { title: 'Open a file', pick: 'file', filter: OPENED_FILES })),
  },
  openSample: {
    label: 'Open the sample castle',
    icon: Castle,
    menu: ['File', 'open'],
    run: async () => openWorld(await call('samplePath')),
  },
  closeWorld: {
    label: 'Close the world',
    menu: ['World', 'close'],
    isEnabled: () => currentWorld() !== null,
    run: closeWorld,
  },
} satisfies Commands;
