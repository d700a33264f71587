// Every command, in the order of the menus. Of those that share a key, the first that is enabled has it.
import { GATE_COMMANDS } from '../features/animate/gate-commands.ts';
import { TIMELINE_COMMANDS } from '../features/animate/timeline-commands.ts';
import { CAPTURE_COMMANDS } from '../features/capture/capture-commands.ts';
import { FINDER_COMMANDS } from '../features/capture/finder-commands.ts';
import { COURSE_COMMANDS } from '../features/course/course-commands.ts';
import { EDIT_COMMANDS } from '../features/edit/edit-commands.ts';
import { GATE_EDIT_COMMANDS } from '../features/edit/gate-edit-commands.ts';
import { EXPORT_COMMANDS } from '../features/export/export-commands.ts';
import { LIBRARY_COMMANDS } from '../features/library/library-commands.ts';
import { LIVE_COMMANDS } from '../features/library/live-commands.ts';
import { MAP_COMMANDS } from '../features/map/map-commands.ts';
import { REHEARSAL_COMMANDS } from '../features/rehearse/rehearsal-commands.ts';
import { SERVER_COMMANDS } from '../features/servers/server-commands.ts';
import { UPLOAD_COMMANDS } from '../features/servers/upload-commands.ts';
import { PACK_COMMANDS } from '../features/view/pack-commands.ts';
import { VIEW_COMMANDS } from '../features/view/view-commands.ts';
import { SAVE_COMMANDS } from '../features/world/save-commands.ts';
import { WORLD_COMMANDS } from '../features/world/world-commands.ts';
import type { Commands } from '../state/command.ts';
import { APP_COMMANDS } from './app-commands.ts';
import { helpCommands } from './help-commands.tsx';
import { MODE_COMMANDS } from './mode-commands.ts';

export const HELP_COMMANDS = helpCommands(() => Object.values(COMMANDS));

export const COMMANDS: Commands = {
  ...WORLD_COMMANDS,
  ...APP_COMMANDS,
  ...MODE_COMMANDS,
  ...COURSE_COMMANDS,
  ...REHEARSAL_COMMANDS,
  ...CAPTURE_COMMANDS,
  ...SAVE_COMMANDS,
  ...GATE_COMMANDS,
  ...GATE_EDIT_COMMANDS,
  ...EDIT_COMMANDS,
  ...EXPORT_COMMANDS,
  ...LIBRARY_COMMANDS,
  ...UPLOAD_COMMANDS,
  ...LIVE_COMMANDS,
  ...SERVER_COMMANDS,
  ...VIEW_COMMANDS,
  ...PACK_COMMANDS,
  ...MAP_COMMANDS,
  ...FINDER_COMMANDS,
  ...TIMELINE_COMMANDS,
  ...HELP_COMMANDS,
};
