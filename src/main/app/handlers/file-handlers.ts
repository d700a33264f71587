import { existsSync } from 'node:fs';
import { GatewrightError } from '../../../core/errors.ts';
import type { FILE_CALLS } from '../../../preload/contract/file-calls.ts';
import { readTextFile, writeWholeFile } from '../../files.ts';
import { chosenPath } from '../chosen-paths.ts';
import { chooseOpenPaths, chooseSavePath } from '../dialogs.ts';
import type { Handlers } from '../ipc.ts';
import { kindOf } from '../path-kind.ts';

const PICKS = {
  file: ['openFile'],
  files: ['openFile', 'multiSelections'],
  folder: ['openDirectory', 'createDirectory'],
} as const;

export const FILE_HANDLERS: Handlers<typeof FILE_CALLS> = {
  choosePaths: ({ title, pick, filter }, { window }) =>
    chooseOpenPaths(window, {
      title,
      properties: [...PICKS[pick]],
      filters: filter && [filter, { name: 'All files', extensions: ['*'] }],
    }),
  kindsOf: (paths) => paths.map(chosenPath).map(kindOf),
  readText: (path) => readTextFile(chosenPath(path)),
  async saveAs({ content, ...request }, { window }) {
    const path = await chooseSavePath(window, request);
    if (path) writeWholeFile(path, content);
    return path;
  },
  saveJson({ path, text }) {
    if (existsSync(chosenPath(path)) && kindOf(path) === 'source')
      throw new GatewrightError(`${path} now holds something else, so it was not written over.`);
    writeWholeFile(path, text);
  },
};
