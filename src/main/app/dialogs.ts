import { existsSync } from 'node:fs';
import { dialog, type BrowserWindow } from 'electron';
import { safeFileName } from '../files.ts';
import { allowPaths } from './chosen-paths.ts';

export interface SaveRequest {
  readonly title: string;
  readonly name: string;
  readonly extension: string;
}

/** Null if the user cancels. */
export async function chooseSavePath(
  window: BrowserWindow,
  { title, name, extension }: SaveRequest,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: safeFileName(name) + extension,
    filters: [{ name: `${extension} files`, extensions: [extension.split('.').at(-1)!] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  // The extension is added only where that overwrites nothing, since the dialog has not asked about that name.
  const completed = /\.\w+$/.test(filePath) ? filePath : filePath + extension;
  const path = existsSync(completed) ? filePath : completed;
  allowPaths([path]);
  return path;
}
