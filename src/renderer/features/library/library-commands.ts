import { Copy, Download, FolderDown, FolderUp, Sheet, Trash2 } from 'lucide-react';
import { count } from '../../../core/base/text.ts';
import { hasSelectedGates } from '../../state/app-state.ts';
import { call } from '../../state/bridge.ts';
import type { Commands } from '../../state/command.ts';
import { libraryChanged, selectedIds, selectGates, useLibrary } from '../../state/library.ts';
import { notify } from '../../ui/notices.ts';
import { captureList } from './batch-dialog.tsx';
import { importPaths } from './import-dialog.tsx';
import { inSlices } from './in-slices.ts';
import { liveQuery } from './live-filters.ts';
import { useLive } from './live-state.ts';

/** The gates that pass the filters, on every page. */
async function listedIds(): Promise<string[]> {
  const { query, liveFilter } = useLibrary.getState();
  const live = liveQuery(liveFilter, useLive.getState().byId);
  return (await call('gateSummaries', { ...query, ...live })).map(({ id }) => id);
}

/** A gate can leave the list by itself, as when its status changes. No button may then act on it. */
export async function deselectUnlisted(): Promise<void> {
  const { selected } = useLibrary.getState();
  if (selected.size === 0) return;
  const listed = new Set(await listedIds());
  const kept = selectedIds().filter((id) => listed.has(id) || !selected.has(id));
  if (kept.length < selectedIds().length) selectGates(kept);
}

async function setDeleted(ids: string[], isDeleted: boolean): Promise<void> {
  await call('setDeleted', { ids, isDeleted });
  selectGates(isDeleted ? [] : ids);
  libraryChanged();
}

export async function deleteGates(ids: string[]): Promise<void> {
  await setDeleted(ids, true);
  notify('info', `Deleted ${count(ids.length, 'gate')} from the library.`, {
    label: 'Undo',
    run: () => setDeleted(ids, false),
  });
}

export const LIBRARY_COMMANDS = {
  importFiles: {
    label: 'Import gate files…',
    icon: Download,
    menu: ['File', 'library'],
    run: async () =>
      importPaths(
        await call('choosePaths', {
          title: 'Import gates',
          pick: 'files',
          filter: { name: 'Gates', extensions: ['json'] },
        }),
      ),
  },
  importFolder: {
    label: 'Import a folder of gates…',
    icon: FolderDown,
    menu: ['File', 'library'],
    run: async () =>
      importPaths(await call('choosePaths', { title: 'Import a folder of gates', pick: 'folder' })),
  },
  captureList: {
    label: 'Capture a list of gates…',
    icon: Sheet,
    menu: ['File', 'library'],
    async run() {
      const [list] = await call('choosePaths', {
        title: 'Capture a list of gates',
        pick: 'file',
        filter: { name: 'Batch lists', extensions: ['csv', 'tsv', 'txt', 'json'] },
      });
      if (list) await captureList(list);
    },
  },
  exportGates: {
    label: 'Export the selected gates as files…',
    icon: FolderUp,
    menu: ['File', 'library'],
    isEnabled: hasSelectedGates,
    async run({ libraryIds }) {
      const [folder] = await call('choosePaths', { title: 'Export gates to a folder', pick: 'folder' });
      if (!folder) return;
      const files = await inSlices('Exporting gates', [...libraryIds], (ids) =>
        call('exportGates', { ids, folder }),
      );
      notify('success', `Wrote ${count(files.length, 'gate file')} to ${folder}.`);
    },
  },
  selectAllGates: {
    label: 'Select all gates',
    menu: ['Edit', 'library'],
    keys: ['Mod+A'],
    isEnabled: ({ page }) => page === 'library',
    run: async () => selectGates(await listedIds()),
  },
  duplicateGates: {
    label: 'Duplicate the selected gates',
    icon: Copy,
    menu: ['Edit', 'library'],
    keys: ['Mod+D'],
    isEnabled: hasSelectedGates,
    async run({ libraryIds }) {
      selectGates(
        (await inSlices('Duplicating gates', [...libraryIds], (ids) => call('duplicateGates', ids))).map(
          ({ id }) => id,
        ),
      );
      libraryChanged();
    },
  },
  deleteGates: {
    label: 'Delete the selected gates',
    icon: Trash2,
    menu: ['Edit', 'library'],
    keys: ['Delete', 'Mod+Backspace'],
    isEnabled: hasSelectedGates,
    run: ({ libraryIds }) => deleteGates([...libraryIds]),
  },
} satisfies Commands;
