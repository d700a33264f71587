// The upload that is being planned.
import { create } from 'zustand';
import type { PlanRow } from '../../../core/servers/sync/plan.ts';
import { mergeEdits, type RowEdit } from '../../../core/servers/sync/request.ts';
import type { GateChoice } from '../../../preload/contract/upload-calls.ts';
import { dropReport, showReport } from '../../state/report.ts';

export interface PlanOptions {
  readonly activate: boolean;
  readonly force: boolean;
  readonly ignoreChecks: boolean;
  readonly createPlaces: boolean;
  /** By gate id. */
  readonly edits: Readonly<Record<string, RowEdit>>;
}

interface UploadState {
  readonly gates: GateChoice | null;
  readonly options: PlanOptions;
  /** The row whose gate was opened in the workspace, until the user is back. */
  readonly mending: Pick<PlanRow, 'gateId' | 'path'> | null;
}

const CAUTIOUS: PlanOptions = {
  activate: false,
  force: false,
  ignoreChecks: false,
  createPlaces: false,
  edits: {},
};

export const useUpload = create<UploadState>(() => ({ gates: null, options: CAUTIOUS, mending: null }));

/** Ids of places, leave to overwrite, and a run to undo all belong to one server. */
export function forgetServer(): void {
  useUpload.setState({ options: CAUTIOUS });
  dropReport();
}

export function planGates({ ids = [], paths = [] }: Partial<GateChoice>): void {
  if (ids.length + paths.length === 0) return;
  useUpload.setState({ gates: { ids, paths }, options: CAUTIOUS, mending: null });
  showReport(null);
}

export function dropPlan(): void {
  useUpload.setState({ gates: null, options: CAUTIOUS, mending: null });
  dropReport();
}

export function setOptions(change: Partial<PlanOptions>): void {
  useUpload.setState(({ options }) => ({ options: { ...options, ...change } }));
}

export function editOf({ edits }: PlanOptions, { gateId }: PlanRow): RowEdit {
  return (Object.hasOwn(edits, gateId) && edits[gateId]) || {};
}

export function editRows(rows: readonly PlanRow[], edit: RowEdit): void {
  const { options } = useUpload.getState();
  const edited = rows.map((row) => [row.gateId, mergeEdits(editOf(options, row), edit)] as const);
  setOptions({ edits: { ...options.edits, ...Object.fromEntries(edited) } });
}

/** Leave to overwrite is given for what the user saw, and does not extend to later changes. */
export function withdrawForce(): void {
  const edits = Object.entries(useUpload.getState().options.edits).map(
    ([id, { force, ...edit }]) => [id, edit] as const,
  );
  setOptions({ force: false, edits: Object.fromEntries(edits) });
}

export function resetRows(rows: readonly PlanRow[]): void {
  const ids = new Set(rows.map(({ gateId }) => gateId));
  const { edits } = useUpload.getState().options;
  setOptions({ edits: Object.fromEntries(Object.entries(edits).filter(([id]) => !ids.has(id))) });
}

/** Two files may hold one gate, and a damaged file holds none. */
export function rowKey({ path, gateId }: Pick<PlanRow, 'path' | 'gateId'>): string {
  return path ?? gateId;
}
