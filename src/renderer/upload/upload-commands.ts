import { CloudUpload, FileUp, FolderUp, LibraryBig } from 'lucide-react';
import { call } from '../bridge.ts';
import type { Commands } from '../commands/command.ts';
import { hasGate } from '../gate/gate-actions.ts';
import { hasSelectedGates } from '../library/library-commands.ts';
import { selectedIds } from '../library/library-state.ts';
import { notify } from '../state/notices.ts';
import { finishCapture } from '../tools/capture/capture-actions.ts';
import { planOpenGate } from './upload-actions.ts';
import { planGates } from './upload-state.ts';

export const UPLOAD_COMMANDS = {
  upload: {
    label: 'Upload the open gate, or those selected in the library…',
    icon: CloudUpload,
    menu: ['Server', 'upload'],
    keys: ['Mod+U'],
    isEnabled: () => hasSelectedGates() || hasGate(),
    run: () => (hasSelectedGates() ? planGates({ ids: selectedIds() }) : finishCapture(planOpenGate)),
  },
  uploadLibrary: {
    label: 'Upload the whole library…',
    icon: LibraryBig,
    menu: ['Server', 'upload'],
    async run() {
      const gates = await call('gateSummaries', { order: 'name' });
      if (gates.length === 0) notify('info', 'The library has no gates yet.');
      planGates({ ids: gates.map(({ id }) => id) });
    },
  },
  uploadFiles: {
    label: 'Upload gate files…',
    icon: FileUp,
    menu: ['Server', 'upload'],
    async run() {
      const filter = { name: 'Gates', extensions: ['json'] };
      planGates({ paths: await call('choosePaths', { title: 'Upload gates', pick: 'files', filter }) });
    },
  },
  uploadFolder: {
    label: 'Upload a folder of gates…',
    icon: FolderUp,
    menu: ['Server', 'upload'],
    run: async () =>
      planGates({ paths: await call('choosePaths', { title: 'Upload a folder of gates', pick: 'folder' }) }),
  },
} satisfies Commands;
