// How the world is seen: the camera, the cut-away, and the resource packs that it is drawn with.
import type { Feature } from '../../state/feature.ts';
import { useView, type ViewState } from '../../viewport/view-state.ts';
import { PACK_COMMANDS } from './pack-commands.ts';
import { usePacks, type PackState } from './packs.ts';
import { VIEW_COMMANDS } from './view-commands.ts';
import { ViewToolbar } from './view-toolbar.tsx';

export const VIEW_FEATURE: Feature<{ view: ViewState; packs: PackState }> = {
  stores: { view: useView, packs: usePacks },
  commands: { ...VIEW_COMMANDS, ...PACK_COMMANDS },
  slots: { viewport: ViewToolbar },
};
