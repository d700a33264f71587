// The Library page: saved gates, their revisions, and how each stands on the chosen server.
import { LibraryBig } from 'lucide-react';
import type { Feature } from '../../state/feature.ts';
import { captureList } from './batch-dialog.tsx';
import { importPaths } from './import-dialog.tsx';
import { LIBRARY_COMMANDS } from './library-commands.ts';
import { LibraryPage } from './library-page.tsx';
import { LIVE_COMMANDS } from './live-commands.ts';
import { LiveFooter, LiveMark } from './live-marks.tsx';
import { forgetLive, useLive, type LiveGates } from './live-state.ts';

export const LIBRARY_FEATURE: Feature<{ live: LiveGates }> = {
  stores: { live: useLive },
  commands: { ...LIBRARY_COMMANDS, ...LIVE_COMMANDS },
  page: { id: 'library', label: 'Library', icon: LibraryBig, View: LibraryPage },
  slots: { gateList: LiveFooter, gateRow: LiveMark },
  opens: { 'gate-folder': (...paths) => importPaths(paths), 'batch-list': captureList },
  onServerChange: forgetLive,
};
