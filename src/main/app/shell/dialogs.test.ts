import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder, scratchHome } from '../../../../test/scratch.ts';
import { chooseOpenPaths, chooseSavePath } from './dialogs.ts';

const dialog = vi.hoisted(() => ({ showOpenDialog: vi.fn(), showSaveDialog: vi.fn() }));
vi.mock('electron', () => ({ dialog, app: { getPath: (name) => name } }));

test('a dialog starts in Documents, and then where the last one ended', async () => {
  scratchHome();
  const folder = scratchFolder();
  dialog.showOpenDialog.mockResolvedValue({ filePaths: [join(folder, 'a.gate.json')] });
  dialog.showSaveDialog.mockResolvedValue({ canceled: true });
  await chooseOpenPaths(null, {});
  await chooseSavePath(null, { title: '', name: 'North', extension: '.schem' });
  expect(dialog.showOpenDialog.mock.lastCall[1].defaultPath).toBe('documents');
  expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(join(folder, 'North.schem'));
});
