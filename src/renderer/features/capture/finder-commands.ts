import { ScanSearch } from 'lucide-react';
import { hasWorld } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { showMode } from '../../state/navigation.ts';
import { clearSelection } from './capture-actions.ts';
import { findGates } from './find-gates.ts';

export const FOUND_GATES_ID = 'found-gates';

export const FINDER_COMMANDS = {
  findGates: {
    label: 'Find gates',
    icon: ScanSearch,
    menu: ['World', 'explore'],
    keys: ['Mod+F'],
    isEnabled: hasWorld,
    run() {
      clearSelection();
      showMode('capture');
      // So that Tab goes straight to the best result, once the panel is there.
      requestAnimationFrame(() => document.getElementById(FOUND_GATES_ID)?.focus({ focusVisible: false }));
      return findGates();
    },
  },
} satisfies Commands;
