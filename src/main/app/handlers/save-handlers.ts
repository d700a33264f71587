import type { SAVE_CALLS } from '../../../preload/contract/save-calls.ts';
import { chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';
import { runTask } from '../workers/workers.ts';

export const SAVE_HANDLERS: Handlers<typeof SAVE_CALLS> = {
  beginReading: (path) => runTask('world', 'beginReading', chosenPath(path)),
  saveEdits(args, context) {
    const cancelled = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    context.signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1));
    return runTask('world', 'saveEdits', { ...args, path: chosenPath(args.path), cancelled }, context);
  },
  listBackups: (path) => runTask('world', 'listBackups', chosenPath(path)),
  restoreWarning: ({ path, id }) => runTask('world', 'restoreWarning', { path: chosenPath(path), id }),
  restoreBackup: ({ path, id }) => runTask('world', 'restoreBackup', { path: chosenPath(path), id }),
};
