// The answers to the window's calls, with one file for each table of preload/contract. A handler checks its
// paths with `chosenPath`, and gives slow work to `runTask`. This file lists them all.
import type { Handlers } from '../shell/ipc.ts';
import { APP_HANDLERS } from './app-handlers.ts';
import { EXPORT_HANDLERS } from './export-handlers.ts';
import { FILE_HANDLERS } from './file-handlers.ts';
import { LIBRARY_HANDLERS } from './library-handlers.ts';
import { PACK_HANDLERS } from './pack-handlers.ts';
import { REHEARSAL_HANDLERS } from './rehearsal-handlers.ts';
import { SAVE_HANDLERS } from './save-handlers.ts';
import { SEARCH_HANDLERS } from './search-handlers.ts';
import { SERVER_HANDLERS } from './server-handlers.ts';
import { SOURCE_HANDLERS } from './source-handlers.ts';
import { UPLOAD_HANDLERS } from './upload-handlers.ts';

export const HANDLERS: Handlers = {
  ...APP_HANDLERS,
  ...EXPORT_HANDLERS,
  ...FILE_HANDLERS,
  ...SAVE_HANDLERS,
  ...LIBRARY_HANDLERS,
  ...SEARCH_HANDLERS,
  ...PACK_HANDLERS,
  ...REHEARSAL_HANDLERS,
  ...SERVER_HANDLERS,
  ...SOURCE_HANDLERS,
  ...UPLOAD_HANDLERS,
};
