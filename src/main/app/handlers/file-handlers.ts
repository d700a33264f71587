import { existsSync } from 'node:fs';
import { GatewrightError } from '../../../core/base/errors.ts';
import type { FILE_CALLS } from '../../../preload/contract/file-calls.ts';
import { writeWholeFile } from '../../storage/files.ts';
import { readTextFile } from '../../storage/text-file.ts';
import { chosenPath } from '../shell/chosen-paths.ts';
import { chooseOpenPaths, chooseSavePath } from '../shell/dialogs.ts';
import type { Handlers } from '../shell/ipc.ts';
import { kindOf } from '../shell/path-kind.ts';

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
