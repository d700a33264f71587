import { CloudUpload, FileUp, FolderUp, LibraryBig } from 'lucide-react';
import { finishCapture } from '../../actions/finish-capture.ts';
import { hasGate, hasSelectedGates } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import type { Commands } from '../../state/command.ts';
import { notify } from '../../ui/notices.ts';
import { backToPlan } from './mending.ts';
import { planSelectedGates } from './upload-actions.ts';
import { planGates, useUpload } from './upload-state.ts';

export const UPLOAD_COMMANDS = {
  upload: {
    label: 'Upload the selected gates…',
    icon: CloudUpload,
    menu: ['Server', 'upload'],
    keys: ['Mod+U'],
    isEnabled: (state) => hasSelectedGates(state) || hasGate(state),
    run({ libraryIds, gate }) {
      if (libraryIds.size > 0) return planGates({ ids: [...libraryIds] });
      // A plan for this gate alone would lose the choices of the plan that it was opened from.
      return gate?.id === useUpload.getState().mending?.gateId
        ? backToPlan()
        : finishCapture(planSelectedGates);
    },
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
