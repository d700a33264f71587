import type { SEARCH_CALLS } from '../../../preload/contract/search-calls.ts';
import { chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';
import { runTask } from '../workers/workers.ts';

export const SEARCH_HANDLERS: Handlers<typeof SEARCH_CALLS> = {
  findGates: (args, context) =>
    runTask('search', 'findGates', { ...args, path: chosenPath(args.path) }, context),
  mapTile: (args, context) => runTask('map', 'mapTile', { ...args, path: chosenPath(args.path) }, context),
};
