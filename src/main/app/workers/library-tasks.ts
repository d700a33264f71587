import { setImmediate } from 'node:timers/promises';
import type { BatchReport, GateProblems } from '../../../core/library/listing.ts';
import type { CheckedArgs } from '../../../preload/contract/calls.ts';
import { captureToLibrary } from '../../batch/to-library.ts';
import { problemsOf, type ProblemCache } from '../../library/problems.ts';
import type { TaskContext } from './rpc.ts';
import { library } from './shared-library.ts';

const checked: ProblemCache = new Map();

export const LIBRARY_TASKS = {
  captureList: (args: CheckedArgs<'captureList'>, context: TaskContext<number>): Promise<BatchReport> =>
    captureToLibrary(library(), { ...args, ...context }),
  async gateProblems(ids: string[], { signal, report }: TaskContext<GateProblems>): Promise<void> {
    for (const id of ids) {
      // A cancel arrives only while the thread waits.
      await setImmediate();
      if (signal.aborted) return;
      report({ id, problems: problemsOf(library(), id, checked) });
    }
  },
};
