// Opening worlds and schematics, saving edits into them, and their backups.
import { openWorld } from '../../actions/open-world.ts';
import type { Feature } from '../../state/feature.ts';
import { EDITS_DOCUMENT } from './edits-document.ts';
import { SAVE_COMMANDS } from './save-commands.ts';
import { WORLD_COMMANDS } from './world-commands.ts';

export const WORLD_FEATURE: Feature = {
  commands: { ...WORLD_COMMANDS, ...SAVE_COMMANDS },
  document: EDITS_DOCUMENT,
  opens: { source: (path) => openWorld(path) },
};
