// The system's file dialogs. Each starts where the last one ended, since Electron would start in Downloads.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import { safeFileName } from '../../storage/files.ts';
import { allowPaths } from './chosen-paths.ts';
import { changeSettings, settings } from './settings.ts';

export interface SaveRequest {
  readonly title: string;
  readonly name: string;
  readonly extension: string;
}

/** None if the user cancels. */
export async function chooseOpenPaths(window: BrowserWindow, options: OpenDialogOptions): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, { ...options, defaultPath: startFolder() });
  remember(filePaths);
  return filePaths;
}

/** Null if the user cancels. */
export async function chooseSavePath(
  window: BrowserWindow,
  { title, name, extension }: SaveRequest,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(startFolder(), safeFileName(name) + extension),
    filters: [{ name: `${extension} files`, extensions: [extension.split('.').at(-1)!] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  // The extension is added only where that overwrites nothing, since the dialog has not asked about that name.
  const completed = /\.\w+$/.test(filePath) ? filePath : filePath + extension;
  const path = existsSync(completed) ? filePath : completed;
  remember([path]);
  return path;
}

function startFolder(): string {
  const { dialogFolder } = settings();
  return dialogFolder !== null && existsSync(dialogFolder) ? dialogFolder : app.getPath('documents');
}

function remember(paths: readonly string[]): void {
  allowPaths(paths);
  try {
    if (paths[0]) changeSettings({ dialogFolder: dirname(paths[0]) });
  } catch {
    // A full or read-only home must not keep the user from saving elsewhere.
  }
}
