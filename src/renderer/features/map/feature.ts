// The map of the open world, which covers the 3D view while it is shown.
import { Map as MapIcon } from 'lucide-react';
import { hasWorld } from '../../state/app-state.ts';
import type { Feature } from '../../state/feature.ts';
import { isInWorkspace, showMap } from '../../state/navigation.ts';
import { WorldMap } from './world-map.tsx';

export const MAP_FEATURE: Feature = {
  commands: {
    showMap: {
      label: 'Map',
      icon: MapIcon,
      menu: ['World', 'explore'],
      keys: ['M'],
      isEnabled: (state) => isInWorkspace(state) && hasWorld(state),
      isChecked: ({ isMapShown }) => isMapShown,
      run: ({ isMapShown }) => showMap(!isMapShown),
    },
  },
  slots: { viewport: WorldMap },
  onWorldChange: () => showMap(false),
};
