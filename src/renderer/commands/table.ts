// Every command, in the order of the menus. Of those that share a key, the first that is enabled has it.
import { COURSE_COMMANDS } from '../course/course-commands.ts';
import { EXPORT_COMMANDS } from '../export/export-commands.ts';
import { FINDER_COMMANDS } from '../finder/finder-commands.ts';
import { GATE_COMMANDS } from '../gate/gate-commands.ts';
import { LIBRARY_COMMANDS } from '../library/library-commands.ts';
import { LIVE_COMMANDS } from '../library/live-commands.ts';
import { MAP_COMMANDS } from '../map/map-commands.ts';
import { PACK_COMMANDS } from '../packs/pack-commands.ts';
import { REHEARSAL_COMMANDS } from '../rehearsal/rehearsal-commands.ts';
import { SERVER_COMMANDS } from '../servers/server-commands.ts';
import { TIMELINE_COMMANDS } from '../timeline/timeline-commands.ts';
import { CAPTURE_COMMANDS } from '../tools/capture/capture-commands.ts';
import { EDIT_COMMANDS } from '../tools/edit/edit-commands.ts';
import { GATE_EDIT_COMMANDS } from '../tools/edit/gate-edit-commands.ts';
import { UPLOAD_COMMANDS } from '../upload/upload-commands.ts';
import { VIEW_COMMANDS } from '../viewport/view-commands.ts';
import { MODE_COMMANDS } from '../workspace/mode-commands.ts';
import { SAVE_COMMANDS } from '../world/save-commands.ts';
import { WORLD_COMMANDS } from '../world/world-commands.ts';
import { APP_COMMANDS } from './app-commands.ts';
import type { Commands } from './command.ts';
import { helpCommands } from './help-commands.tsx';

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
