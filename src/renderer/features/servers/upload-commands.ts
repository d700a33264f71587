import { CloudUpload, FileUp, FolderUp, LibraryBig } from 'lucide-react';
import { hasGate } from '../../actions/gate-actions.ts';
import { call } from '../../state/bridge.ts';
import type { Commands } from '../../state/command.ts';
import { selectedIds } from '../../state/library.ts';
import { planGates } from '../../state/upload.ts';
import { notify } from '../../ui/notices.ts';
import { finishCapture } from '../capture/capture-actions.ts';
import { hasSelectedGates } from '../library/library-commands.ts';
import { planOpenGate } from './upload-actions.ts';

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
