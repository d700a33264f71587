// What more than one feature does: opening, changing and saving a gate, opening a world, working with a server.
// An action may ask the user, call the main process and move the camera. It draws nothing.
import { isSameWorld } from '../../core/blocks/world-identity.ts';
import { attachWorld } from '../../core/capture/attach-world.ts';
import { reachOf } from '../../core/capture/reach.ts';
import { viewpointOf } from '../../core/frames/viewpoint.ts';
import { GATE_EXTENSION, parseGate, serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { compareGates } from '../../core/library/compare-gates.ts';
import { call } from '../state/bridge.ts';
import { mayDiscard } from '../state/documents.ts';
import { libraryChanged } from '../state/library.ts';
import { showMode } from '../state/navigation.ts';
import { seek } from '../state/playhead.ts';
import { filePathOf, isSaved, lastSaved, markSaved } from '../state/saved.ts';
import { changeWork, currentGate, currentWork, resetWork } from '../state/work.ts';
import { currentWorld, editedWorld, setWorld, standsIn } from '../state/world.ts';
import { ask } from '../ui/dialog.tsx';
import { dismissErrors, notify } from '../ui/notices.ts';
import { viewport } from '../viewport/viewport.ts';

/** @param gesture Any object that stays the same throughout one drag. */
export function changeGate(label: string, change: (gate: Gate) => Gate, gesture?: object): void {
  const gate = currentGate();
  if (gate) changeWork(label, { gate: change(gate) }, gesture);
}

export async function openGateFile(path: string): Promise<void> {
  const read = async (): Promise<Gate> => parseGate(await call('readText', path), path);
  // A bad file is refused before anything is asked. It is read again, since the answer may save over it.
  await read();
  if (await mayDiscard(['gate'])) await openGate(await read(), path);
}

export async function openLibraryGate(id: string): Promise<void> {
  if (!(await mayDiscard(['gate']))) return;
  const { gate, summary } = await call('loadGate', { id });
  await openGate(gate, summary.filePath);
}

/** The open world stays only if the gate stands in it. False if the user cancels. */
export async function openGate(read: Gate, filePath: string | null): Promise<boolean> {
  const keepsWorld = standsIn(read, currentWorld());
  if (!keepsWorld && !(await mayDiscard(['edits']))) return false;
  dismissErrors();
  const held = currentWork().gates.get(read.id);
  // Earlier steps count as saved only while they hold the very gate that was saved.
  const gate = held && serializeGate(held) === serializeGate(read) ? held : read;
  const opened = { gate, wizard: null, scenario: null };
  if (keepsUndo(gate, filePath)) changeWork(`Open ${gate.name}`, opened);
  else resetWork({ ...(keepsWorld && currentWork()), ...opened });
  markSaved(gate, filePath);
  if (!keepsWorld) setWorld(null);
  seek(0);
  lookAtGate(gate, false);
  showMode('animate');
  return true;
}

function keepsUndo(gate: Gate, filePath: string | null): boolean {
  const [world, open] = [currentWorld(), currentGate()];
  // Undo would bring back another file's copy of the gate, which Save would then write to this file.
  if (lastSaved(gate) && filePathOf(gate) !== filePath) return false;
  if (world) return standsIn(gate, world);
  return open !== null && open.source.world !== '' && isSameWorld(open.source, gate.source);
}

/** Saves to the library, and to the gate's file if it has one. */
export async function saveGate(): Promise<void> {
  const gate = currentGate();
  if (!gate) return;
  const filePath = filePathOf(gate);
  if (!filePath || (await mayOverwrite(filePath, gate))) await store(gate, filePath);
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
  if (path) await store(gate, path, { isWritten: true });
}

async function store(gate: Gate, filePath: string | null, { isWritten = false } = {}): Promise<void> {
  // Each copy is tried, so that a missing folder or a damaged library does not lose the other.
  const results = await Promise.allSettled([
    filePath && !isWritten && call('saveJson', { path: filePath, text: serializeGate(gate) }),
    call('saveGate', { gate, filePath: filePath ?? undefined }),
  ]);
  libraryChanged();
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  markSaved(gate, filePath);
  notify('success', `Saved “${gate.name}” to the library${filePath ? ` and to ${filePath}` : ''}.`);
}

/** Loads all that the open gate can reach. False if another gate or world was opened meanwhile. */
export async function loadReach(): Promise<boolean> {
  const [world, gate] = [currentWorld(), currentGate()!];
  await world?.loader.pin(reachOf(gate));
  return currentWorld() === world && currentGate()?.id === gate.id;
}

/** The gate with its surroundings copied afresh from the open world. */
export function withOpenWorld(gate: Gate): Gate {
  const source = editedWorld();
  return source ? attachWorld(gate, source) : gate;
}

/**
 * Takes up the library's new revision of the open gate, or its next save or upload would take that back.
 * Unsaved changes are left as they are.
 */
export async function followLibrary(label: string, changedIds: readonly string[]): Promise<void> {
  const open = currentGate();
  if (!open || !isSaved(open) || !changedIds.includes(open.id)) return;
  const { gate } = await call('loadGate', { id: open.id });
  if (currentGate() !== open || serializeGate(gate) === serializeGate(open)) return;
  if (!filePathOf(gate)) markSaved(gate, null);
  changeWork(label, { gate, wizard: null });
}

export function lookAtGate(gate: Gate, glide: boolean = true): void {
  viewport.rig.setPose(viewpointOf(gate, standsIn(gate, currentWorld()) ? editedWorld() : null), glide);
}
