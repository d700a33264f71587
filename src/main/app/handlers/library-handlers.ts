import { centreOf, overlaps } from '../../../core/blocks/box.ts';
import { length, subtract } from '../../../core/blocks/position.ts';
import type { LIBRARY_CALLS } from '../../../preload/contract/library-calls.ts';
import { listGateFiles } from '../../library/gate-files.ts';
import { exportGates, importGates, planImport } from '../../library/transfer.ts';
import { allowPaths, chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';
import { library } from '../workers/shared-library.ts';

const MOST_NEIGHBOURS = 50;

export const LIBRARY_HANDLERS: Handlers<typeof LIBRARY_CALLS> = {
  gatePage: (query) => library().page(query),
  gateSummaries: (query) => library().summaries(query),
  loadGate({ id, revision }) {
    const gate = library().gate(id, revision);
    const summary = library().summary(id)!;
    if (summary.filePath) allowPaths([summary.filePath]);
    return { gate, summary };
  },
  gatesNear: ({ world, worldId, ...box }) =>
    library()
      .summaries({ world, worldId })
      .filter(({ bounds }) => overlaps(bounds, box))
      .map(({ id, bounds }) => ({ id, distance: length(subtract(centreOf(bounds), centreOf(box))) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, MOST_NEIGHBOURS)
      .map(({ id }) => library().gate(id)),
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
