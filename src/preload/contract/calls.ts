// Every call that the window can make, with a schema for its arguments and the type of its result. Both
// processes import this folder, so it has no Node or Electron in it. This file joins the tables, call.ts
// shows how to declare a call, and bridge.ts has the channels and events.
import type { z } from 'zod';
import { APP_CALLS } from './app-calls.ts';
import { EXPORT_CALLS } from './export-calls.ts';
import { FILE_CALLS } from './file-calls.ts';
import { LIBRARY_CALLS } from './library-calls.ts';
import { PACK_CALLS } from './pack-calls.ts';
import { REHEARSAL_CALLS } from './rehearsal-calls.ts';
import { SAVE_CALLS } from './save-calls.ts';
import { SEARCH_CALLS } from './search-calls.ts';
import { SERVER_CALLS } from './server-calls.ts';
import { SOURCE_CALLS } from './source-calls.ts';
import { UPLOAD_CALLS } from './upload-calls.ts';

export const CALLS = {
  ...APP_CALLS,
  ...EXPORT_CALLS,
  ...FILE_CALLS,
  ...SAVE_CALLS,
  ...LIBRARY_CALLS,
  ...SEARCH_CALLS,
  ...PACK_CALLS,
  ...REHEARSAL_CALLS,
  ...SERVER_CALLS,
  ...SOURCE_CALLS,
  ...UPLOAD_CALLS,
};

type Calls = typeof CALLS;
export type CallName = keyof Calls;
export type SentArgs<Name extends CallName> = z.input<Calls[Name]['args']>;
export type CheckedArgs<Name extends CallName> = z.output<Calls[Name]['args']>;
export type ResultOf<Name extends CallName> = NonNullable<Calls[Name]['gives']>['result'];
export type ProgressOf<Name extends CallName> = NonNullable<Calls[Name]['gives']>['progress'];
