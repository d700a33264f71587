import { ScanSearch } from 'lucide-react';
import type { Commands } from '../commands/command.ts';
import { showMode } from '../state/navigation.ts';
import { clearSelection } from '../tools/capture/capture-actions.ts';
import { currentWorld } from '../world/world.ts';
import { findGates } from './search.ts';

export const FINDER_COMMANDS = {
  findGates: {
    label: 'Find gates',
    icon: ScanSearch,
    menu: ['World', 'explore'],
    keys: ['Mod+F'],
    isEnabled: () => currentWorld() !== null,
    run() {
      clearSelection();
      showMode('capture');
      return findGates();
    },
  },
} satisfies Commands;
