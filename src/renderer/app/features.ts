// Every feature, in the order of the menus, the modes and the pages.
import { Box as BoxIcon, House } from 'lucide-react';
import { ANIMATE_FEATURE } from '../features/animate/feature.ts';
import { CAPTURE_FEATURE } from '../features/capture/feature.ts';
import { COURSE_FEATURE } from '../features/course/feature.ts';
import { EDIT_FEATURE } from '../features/edit/feature.ts';
import { EXPORT_FEATURE } from '../features/export/feature.ts';
import { LIBRARY_FEATURE } from '../features/library/feature.ts';
import { MAP_FEATURE } from '../features/map/feature.ts';
import { OUTLINER_FEATURE } from '../features/outliner/feature.ts';
import { REHEARSE_FEATURE } from '../features/rehearse/feature.ts';
import { SERVERS_FEATURE } from '../features/servers/feature.ts';
import { VIEW_FEATURE } from '../features/view/feature.ts';
import { WORLD_FEATURE } from '../features/world/feature.ts';
import type { Feature, Page } from '../state/feature.ts';
import { appCommands } from './app-commands.ts';
import { HELP_COMMANDS } from './help-commands.tsx';
import { HomePage } from './home-page.tsx';
import { WorkspacePage } from './workspace-page.tsx';

const PARTS: readonly Feature[] = [
  WORLD_FEATURE,
  CAPTURE_FEATURE,
  ANIMATE_FEATURE,
  OUTLINER_FEATURE,
  EDIT_FEATURE,
  REHEARSE_FEATURE,
  COURSE_FEATURE,
  EXPORT_FEATURE,
  LIBRARY_FEATURE,
  SERVERS_FEATURE,
  MAP_FEATURE,
  VIEW_FEATURE,
];

export const PAGES: readonly Page[] = [
  { id: 'home', label: 'Home', icon: House, View: HomePage },
  { id: 'workspace', label: 'Workspace', icon: BoxIcon, View: WorkspacePage },
  ...PARTS.flatMap(({ page }) => page ?? []),
];

export const FEATURES: readonly Feature[] = [
  {
    commands: appCommands(
      PAGES,
      PARTS.flatMap(({ mode }) => mode ?? []),
    ),
  },
  ...PARTS,
  { commands: HELP_COMMANDS },
];
