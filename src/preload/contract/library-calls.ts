import { z } from 'zod';
import { gateSchema, type Gate } from '../../core/gate/gate.ts';
import {
  gateQuerySchema,
  type BatchReport,
  type GatePage,
  type GateProblems,
  type GateSummary,
  type ImportEntry,
  type Revision,
} from '../../core/library/listing.ts';
import { takes } from './call.ts';
import { editedSourceSchema } from './save-calls.ts';

const ids = z.array(z.string());

export const LIBRARY_CALLS = {
  gatePage: takes(gateQuerySchema).gives<GatePage>(),
  gateSummaries: takes(gateQuerySchema).gives<GateSummary[]>(),
  loadGate: takes(z.object({ id: z.string(), revision: z.int().optional() })).gives<{
    gate: Gate;
    summary: GateSummary;
  }>(),
  /** Checks gates in this order, and reports each as it is done. */
  gateProblems: takes(ids).gives<void, GateProblems>(),
  /** Captures a batch list into the library. Progress is from 0 to 1. */
  captureList: takes(z.object({ list: z.string(), world: editedSourceSchema.optional() })).gives<
    BatchReport,
    number
  >(),
  revisions: takes(z.string()).gives<Revision[]>(),
  saveGate: takes(
    z.object({ gate: gateSchema, filePath: z.string().optional(), note: z.string().optional() }),
  ).gives<GateSummary>(),
  duplicateGates: takes(ids).gives<GateSummary[]>(),
  setDeleted: takes(z.object({ ids, isDeleted: z.boolean() })).gives<void>(),
  /** The gate files among these files and folders. */
  listGateFiles: takes(z.array(z.string())).gives<string[]>(),
  /** What importing these files would do. */
  planImport: takes(z.array(z.string())).gives<ImportEntry[]>(),
  importGates: takes(z.array(z.string())).gives<GateSummary[]>(),
  /** Gives the files that were written. */
  exportGates: takes(z.object({ ids, folder: z.string() })).gives<string[]>(),
};
