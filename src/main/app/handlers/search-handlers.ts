import { availableParallelism } from 'node:os';
import type { SEARCH_CALLS } from '../../../preload/contract/search-calls.ts';
import { chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';
import { runTask } from '../workers/workers.ts';

/** For each thread of the map, the tiles that it has in hand. A thread starts when it is first needed. */
const drawing = new Array<number>(availableParallelism()).fill(0);

export const SEARCH_HANDLERS: Handlers<typeof SEARCH_CALLS> = {
  findGates: (args, context) =>
    runTask('search', 'findGates', { ...args, path: chosenPath(args.path) }, context),
  async mapTile(args, context) {
    const thread = drawing.indexOf(Math.min(...drawing));
    drawing[thread]!++;
    try {
      return await runTask(`map ${thread}`, 'mapTile', { ...args, path: chosenPath(args.path) }, context);
    } finally {
      drawing[thread]!--;
    }
  },
};
