// Opening a gate from a file or from the library, and selecting among those that are open.
import { xor } from 'es-toolkit';
import { isSameWorld } from '../../core/blocks/world-identity.ts';
import { parseGate, serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { GateSummary } from '../../core/library/listing.ts';
import { call } from '../state/bridge.ts';
import { mayDiscard, maySave } from '../state/documents.ts';
import { showMap, showMode, showPage, useNavigation } from '../state/navigation.ts';
import { showClosed } from '../state/playhead.ts';
import { filePathOf, isSaved, lastSaved, markSaved } from '../state/saved.ts';
import { describeGates } from '../state/selected-gates.ts';
import { amendWork, changeWork, currentGate, currentWork, resetWork, withGates } from '../state/work.ts';
import { currentWorld, setWorld } from '../state/world.ts';
import { dismissErrors } from '../ui/notices.ts';
import { mayEndCapture } from './finish-capture.ts';
import { lookAtGate } from './gate-actions.ts';
import { findWorldOf, showDimension } from './open-world.ts';
import { saveGates } from './save-gates.ts';
import { worldInScope } from './world-gates.ts';

export async function openGateFile(path: string): Promise<void> {
  const read = async (): Promise<Gate> => parseGate(await call('readText', path), path);
  // A bad file is refused before anything is asked. It is read again, since the answer may save over it.
  if (await mayOpen(await read())) showGate(await read(), path);
}

/** In its own world, if that is still where it was last opened or among the game's saves. */
export async function openLibraryGate(id: string): Promise<void> {
  const held = currentWork().gates.get(id);
  if (held && !isSaved(held)) return goToGate(id);
  const load = (): Promise<{ gate: Gate; summary: GateSummary }> => call('loadGate', { id });
  if (!(await mayOpen((await load()).gate))) return;
  const { gate, summary } = await load();
  showGate(gate, summary.filePath);
  const info = !currentWorld() && (await findWorldOf(gate));
  if (info && !currentWorld() && currentGate()?.id === id) await showDimension(info, gate.source.dimension);
}

/** False if the user cancels. */
export async function openGate(gate: Gate, filePath: string | null): Promise<boolean> {
  const isAgreed = await mayOpen(gate);
  if (isAgreed) showGate(gate, filePath);
  return isAgreed;
}

/** Whether a gate belongs with those that are open, so that they and their undo history stay. */
function joinsWork(gate: Gate): boolean {
  const scope = worldInScope();
  return scope !== null && isSameWorld(scope, gate.source);
}

/** Asks about whatever opening a gate would lose. */
export async function mayOpen(gate: Gate): Promise<boolean> {
  if (!joinsWork(gate)) return mayDiscard(['gate', 'edits']);
  const replaced = (): string | null => {
    const held = currentWork().gates.get(gate.id);
    return held && !isSaved(held) ? describeGates([held]) : null;
  };
  return (await mayEndCapture()) && (await maySave(replaced, saveGates)) && mayDiscard(['scenario']);
}

export function showGate(read: Gate, filePath: string | null): void {
  dismissErrors();
  const work = currentWork();
  const held = work.gates.get(read.id);
  // Earlier steps count as saved only while they hold the very gate that was saved.
  const gate = held && serializeGate(held) === serializeGate(read) ? held : read;
  const opened = { ...withGates(work, [gate]), selected: [gate.id], scenario: null };
  // Undo would bring back another file's copy of the gate, which Save would then write to this file.
  const isOtherCopy = lastSaved(gate) !== null && filePathOf(gate) !== filePath;
  const joins = joinsWork(gate);
  markSaved(gate, filePath);
  if (!joins) resetWork({ gate });
  else if (isOtherCopy) resetWork(opened);
  else changeWork(`Open ${gate.name}`, opened);
  if (!joins) setWorld(null);
  showClosed();
  lookAtGate(gate, false);
  showMode('animate');
}

/** The last is the one that the panels show. False if the user cancels. */
export async function pickGates(ids: readonly string[]): Promise<boolean> {
  if (currentWork().wizard && !(await mayEndCapture())) return false;
  amendWork({ selected: ids.filter((id) => currentWork().gates.has(id)) });
  if (ids.length > 0 && useNavigation.getState().mode === 'capture') showMode('animate');
  return true;
}

/** With Shift or Ctrl, it joins or leaves the selection. */
export function clickOnGate(
  id: string,
  { shiftKey, ctrlKey, metaKey }: Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>,
): Promise<boolean> {
  return pickGates(shiftKey || ctrlKey || metaKey ? xor(currentWork().selected, [id]) : [id]);
}

export async function goToGate(id: string): Promise<void> {
  if (!(await pickGates([id])) || !currentGate()) return;
  showPage('workspace');
  showMap(false);
  // Its surroundings choose the view, so it need not wait for the terrain.
  lookAtGate(currentGate()!, false);
}
