import { Map as MapIcon } from 'lucide-react';
import { create } from 'zustand';
import { watched } from '../../state/app-state.ts';
import type { Commands } from '../../state/command.ts';
import { isInWorkspace } from '../../state/navigation.ts';
import { currentWorld, useWorld } from '../../state/world.ts';

export const useIsMapShown = watched(create<boolean>(() => false));

useWorld.subscribe(({ world }, before) => world !== before.world && useIsMapShown.setState(false));

export const MAP_COMMANDS = {
  showMap: {
    label: 'Map',
    icon: MapIcon,
    menu: ['World', 'explore'],
    keys: ['M'],
    isEnabled: () => isInWorkspace() && currentWorld() !== null,
    isChecked: () => useIsMapShown.getState(),
    run: () => useIsMapShown.setState((isShown) => !isShown),
  },
} satisfies Commands;
