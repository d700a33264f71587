// Captures a list into the library. One bad row does not stop the rest.
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { Overlay, type SectionPatch } from '../../core/edit/overlay.ts';
import { closedBounds, type Gate } from '../../core/gate/gate.ts';
import type { BatchReport, BatchRowReport } from '../../core/library/listing.ts';
import { resolveDimension } from '../blocks/dimensions.ts';
import type { Library } from '../library/library.ts';
import { BatchList } from './batch-list.ts';
import { captureWith, newOrKnown, sameGateIn } from './capture-with.ts';
import { nameIn, type BatchRow } from './columns.ts';

export interface LibraryBatch {
  readonly list: string;
  /** For rows that name no source. Its unsaved edits count as saved. */
  readonly world?:
    | { readonly path: string; readonly dimension: string; readonly patches: readonly SectionPatch[] }
    | undefined;
  readonly signal?: AbortSignal;
  /** From 0 to 1. */
  readonly report?: (fraction: number) => void;
}

/** Cancelling keeps the gates that were captured by then. */
export async function captureToLibrary(
  library: Library,
  { list, world, signal, report }: LibraryBatch,
): Promise<BatchReport> {
  const warnings: string[] = [];
  const batch = new BatchList(list, (warning) => warnings.push(warning), basename(list));
  const edits = Overlay.of(world?.patches ?? []);
  const taken = new Set(library.summaries().map(({ name }) => name));
  const rows: BatchRowReport[] = [];

  function capture(row: BatchRow): { gate: Gate; warnings: string[] } {
    const options = batch.optionsOf(row);
    const path = options.source ?? world?.path;
    if (path === undefined)
      throw new GatewrightError('It has no source. Open its world first, or name that in a source column.');
    const source = batch.open(path);
    const isOpen = source.info.path === world?.path;
    const dimension = resolveDimension(
      source.info,
      options.dimension ?? (isOpen ? world.dimension : undefined),
    );
    const isEdited = isOpen && dimension === world.dimension;
    const { gate: fresh, warnings } = captureWith(
      source,
      { ...options, dimension },
      isEdited ? edits : undefined,
    );

    const near = library.near({ ...fresh.source, ...closedBounds(fresh) }).map(({ id }) => library.gate(id));
    const old = sameGateIn(near, fresh);
    const twin = old && rows.find(({ id }) => id === old.id);
    if (twin) throw new GatewrightError(`It is the same gate as ${twin.label}.`);
    const { gate, hasLostMotion } = newOrKnown(old, fresh, options, taken);
    if (hasLostMotion) warnings.push('Its motion was set afresh. Its earlier revision has the old one.');
    library.save(gate, { note: 'Captured from a list' });
    taken.add(gate.name);
    return { gate, warnings };
  }

  try {
    for (const row of batch.rows) {
      report?.(rows.length / batch.rows.length);
      // A cancel arrives only while the thread waits.
      await setImmediate();
      if (signal?.aborted) break;
      try {
        const { gate, warnings: remarks } = capture(row);
        rows.push({ label: row.label, id: gate.id, name: gate.name, remarks });
      } catch (error) {
        rows.push({ label: row.label, name: nameIn(row), remarks: [messageOf(error)] });
      }
    }
  } finally {
    batch.close();
  }
  return { rows, rowCount: batch.rows.length, warnings };
}
