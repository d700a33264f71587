// Saving gates to the library, and to their files.
import { compact, union } from 'es-toolkit';
import { count } from '../../core/base/text.ts';
import { GATE_EXTENSION, parseGate, serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { compareGates } from '../../core/library/compare-gates.ts';
import { call } from '../state/bridge.ts';
import { libraryChanged } from '../state/library.ts';
import { filePathOf, lastSaved, markAllSaved } from '../state/saved.ts';
import { unsavedGates } from '../state/selected-gates.ts';
import { currentGate, currentWork, selectedGate } from '../state/work.ts';
import { ask } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.ts';

/** Saves the gate that the panels show, and every other that has changed. */
export async function saveGates(): Promise<void> {
  const work = currentWork();
  const gates = union(unsavedGates(work), compact([selectedGate(work)]));
  const agreed = [];
  for (const gate of gates) {
    const path = filePathOf(gate);
    if (!path || (await mayOverwrite(path, gate))) agreed.push({ gate, path });
  }
  await store(agreed);
}

/** A colleague or a `git pull` may have changed the file since the gate was opened. */
async function mayOverwrite(path: string, gate: Gate): Promise<boolean> {
  const opened = lastSaved(gate);
  const onDisk = await call('readText', path)
    .then(parseGate)
    .catch(() => null);
  if (!opened || !onDisk || [opened, gate].some((each) => compareGates(each, onDisk).length === 0))
    return true;
  const fields = compareGates(opened, onDisk).map(({ field }) => field.toLowerCase());
  const text = `${path} differs from the gate that you opened, in its ${fields.join(', ')}.`;
  return (await ask('The file has changed', text, { Overwrite: 'danger' })) !== undefined;
}

export async function saveGateAs(): Promise<void> {
  const gate = currentGate();
  if (!gate) return;
  const path = await call('saveAs', {
    title: 'Save the gate',
    name: gate.name,
    extension: GATE_EXTENSION,
    content: serializeGate(gate),
  });
  if (path) await store([{ gate, path }], { isWritten: true });
}

async function store(
  entries: readonly { gate: Gate; path: string | null }[],
  { isWritten = false } = {},
): Promise<void> {
  const [stored, failures]: [(typeof entries)[number][], unknown[]] = [[], []];
  for (const { gate, path } of entries) {
    // Each copy is tried, so that a missing folder or a damaged library does not lose the others.
    const results = await Promise.allSettled([
      path && !isWritten && call('saveJson', { path, text: serializeGate(gate) }),
      call('saveGate', { gate, filePath: path ?? undefined }),
    ]);
    const failure = results.find((result) => result.status === 'rejected');
    if (failure) failures.push(failure.reason);
    else stored.push({ gate, path });
  }
  markAllSaved(stored);
  libraryChanged();
  if (failures.length > 0) throw failures[0];
  const [first, second] = stored;
  if (!first) return;
  const what = second ? count(stored.length, 'gate') : `“${first.gate.name}”`;
  const files = second ? (stored.some(({ path }) => path) ? 'their files' : null) : first.path;
  notify('success', `Saved ${what} to the library${files ? ` and to ${files}` : ''}.`);
}
