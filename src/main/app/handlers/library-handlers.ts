import type { LIBRARY_CALLS } from '../../../preload/contract/library-calls.ts';
import { listGateFiles } from '../../library/gate-files.ts';
import { exportGates, importGates, planImport } from '../../library/transfer.ts';
import { allowPaths, chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';
import { library } from '../workers/shared-library.ts';
import { runTask } from '../workers/workers.ts';

export const LIBRARY_HANDLERS: Handlers<typeof LIBRARY_CALLS> = {
  gatePage: (query) => library().page(query),
  gateSummaries: (query) => library().summaries(query),
  loadGate({ id, revision }) {
    const gate = library().gate(id, revision);
    const summary = library().summary(id)!;
    if (summary.filePath) allowPaths([summary.filePath]);
    return { gate, summary };
  },
  gateProblems: (ids, context) => runTask('library', 'gateProblems', ids, context),
  captureList: ({ list, world }, context) =>
    runTask(
      'library',
      'captureList',
      { list: chosenPath(list), world: world && { ...world, path: chosenPath(world.path) } },
      context,
    ),
  revisions: (id) => library().revisions(id),
  saveGate: ({ gate, filePath, note }) =>
    library().save(gate, { note, filePath: filePath && chosenPath(filePath) }),
  duplicateGates: (ids) => ids.map((id) => library().duplicate(id)),
  setDeleted: ({ ids, isDeleted }) => library().setDeleted(ids, isDeleted),
  listGateFiles(paths) {
    const files = listGateFiles(paths.map(chosenPath));
    allowPaths(files);
    return files;
  },
  planImport: (files) => planImport(library(), files.map(chosenPath)),
  importGates: (files) => importGates(library(), files.map(chosenPath)),
  exportGates: ({ ids, folder }) => exportGates(library(), ids, chosenPath(folder)),
};
