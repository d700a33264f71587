// What clicks and fields do to a capture in progress.
import { mapValues } from 'es-toolkit';
import { grow } from '../../../core/blocks/box.ts';
import { equals, type BlockPos } from '../../../core/blocks/position.ts';
import { captureGate } from '../../../core/capture/capture-gate.ts';
import type { FoundGate } from '../../../core/capture/finder/find.ts';
import { inferCapture } from '../../../core/capture/infer/infer.ts';
import { rescan } from '../../../core/capture/recapture.ts';
import { gridThrough } from '../../../core/capture/scan/grid.ts';
import { runScan } from '../../../core/capture/scan/run-scan.ts';
import type { GateType } from '../../../core/gate/gate.ts';
import { closedCapture, type Capture } from '../../../core/gate/scan.ts';
import { lookAtGate, openGateFile, openLibraryGate } from '../../actions/gate-actions.ts';
import { libraryGatesNear, savedGateAt, takenNames, unusedName } from '../../actions/known-gates.ts';
import type { Stance } from '../../panels/detail-fields.tsx';
import { DEFAULT_DETAILS, newDetails } from '../../state/details.ts';
import { mayDiscard } from '../../state/documents.ts';
import { showMode } from '../../state/navigation.ts';
import { seek } from '../../state/playhead.ts';
import { filePathOf } from '../../state/saved.ts';
import { changeWork, currentGate, currentWork, type GateDetails } from '../../state/work.ts';
import { currentWorld, editedWorld } from '../../state/world.ts';
import { viewport } from '../../viewport/viewport.ts';
import { resetWizard, useWizard } from './wizard-state.ts';

const SUGGESTED_NAMES: Record<GateType, string> = {
  SLIDING: 'Portcullis',
  TRAP: 'Trap',
  DRAWBRIDGE: 'Drawbridge',
  DOUBLE_DOORS: 'Double doors',
};

/** How far around a found gate the world is loaded before it is captured. */
const FOUND_MARGIN = 24;

/** What has been filled in so far. Outside the wizard, the open gate is another one and lends nothing. */
function detailsSoFar(): GateDetails {
  const [gate, { wizard }] = [currentGate(), currentWork()];
  if (!wizard) return newDetails();
  if (!gate) return wizard.details;
  const { leaves, surroundings, ...details } = gate;
  return details;
}

/** Scans again. Without a stance, the type and facing are inferred. */
export function setCapture(label: string, capture: Capture, stance?: Stance): void {
  const [source, { info, dimension }, details] = [editedWorld()!, currentWorld()!, detailsSoFar()];
  const wizard = { capture, details: { ...details, ...stance } };
  seek(0);
  if (runScan(source, capture).problem) return changeWork(label, { wizard, gate: null });

  const { id, name, playback } = details;
  const { gate, warnings } = captureGate(source, { id, name, capture, info, dimension, playback, ...stance });
  const { type, facing, leaves, surroundings } = gate;
  const suggested = mapValues(SUGGESTED_NAMES, (each) => unusedName(each, useWizard.getState().takenNames));
  const isNamed = ![DEFAULT_DETAILS.name, ...Object.values(suggested)].includes(name);
  const place = { ...gate.source, origin: details.source.origin ?? gate.source.origin };
  changeWork(label, {
    wizard,
    gate: {
      ...details,
      name: isNamed ? name : suggested[type],
      source: place,
      type,
      facing,
      leaves,
      surroundings,
    },
  });
  useWizard.setState({ warnings });
}

/** A selection that is already a gate keeps its type and facing, and its motion too unless it must be built anew. */
export function changeCapture(label: string, change: Partial<Capture>): void {
  const [gate, { wizard }] = [currentGate(), currentWork()];
  if (!wizard?.capture) return;
  const [source, capture] = [editedWorld()!, { ...wizard.capture, ...change }];
  const isRebuilt = (change.pose ?? change.fit ?? change.attachments) !== undefined;
  if (!gate || isRebuilt || runScan(source, capture).problem)
    return setCapture(label, capture, gate ? { type: gate.type, facing: gate.facing } : undefined);
  changeWork(label, { wizard: { ...wizard, capture }, gate: rescan(gate, source, capture) });
  useWizard.setState({ warnings: [] });
}

async function mayBegin(): Promise<boolean> {
  const world = currentWorld();
  if (!currentWork().wizard && !(await mayDiscard(['gate']))) return false;
  useWizard.setState({ takenNames: await takenNames() });
  return currentWorld() === world;
}

/** Opens the saved gate that has a block here, if there is one, so that a click makes no twin of it. */
async function openedSaved(pos: BlockPos): Promise<boolean> {
  const saved = savedGateAt(pos, await libraryGatesNear(pos));
  // A gate whose selection is being edited is being captured again on purpose.
  if (!saved || saved.id === currentWork().wizard?.details.id) return false;
  const path = filePathOf(saved);
  if (saved.id === currentGate()?.id) showMode('animate');
  else await (path ? openGateFile(path) : openLibraryGate(saved.id));
  return true;
}

export async function captureAt(pos: BlockPos, { isAnew = false } = {}): Promise<void> {
  if ((!isAnew && (await openedSaved(pos))) || !(await mayBegin())) return;
  const { capture, type, facing } = inferCapture(editedWorld()!, pos, viewport.rig.pose.position);
  setCapture('Select a gate', capture, { type, facing });
}

export async function captureFound({ capture, type, facing, min, max, seed }: FoundGate): Promise<void> {
  const world = currentWorld()!;
  await world.loader.pin(grow({ min, max }, FOUND_MARGIN));
  if (currentWorld() !== world || (await openedSaved(seed)) || !(await mayBegin())) return;
  setCapture('Select a gate', capture, { type, facing });
  const gate = currentGate();
  if (gate) lookAtGate(gate, false);
}

export async function addGridPoint(pos: BlockPos): Promise<void> {
  const points = [...useWizard.getState().points, pos];
  const [first, second, third] = points;
  useWizard.setState({ points: third ? [] : points });
  if (!first || !second || !third || !(await mayBegin())) return;
  setCapture('Select a grid', closedCapture(gridThrough([first, second, third], viewport.rig.pose.position)));
}

export function toggleBlock({ added, removed }: Capture, pos: BlockPos, isSelected: boolean): void {
  const without = (cells: readonly BlockPos[]): BlockPos[] => cells.filter((cell) => !equals(cell, pos));
  const [undone, done] = isSelected ? [added, removed] : [removed, added];
  // A click that takes back an earlier one leaves no trace.
  const lists = without(undone).length < undone.length ? [without(undone), done] : [undone, [...done, pos]];
  if (isSelected) changeCapture('Remove a block', { added: lists[0], removed: lists[1] });
  else changeCapture('Add a block', { removed: lists[0], added: lists[1] });
}

export function clearSelection(): void {
  resetWizard();
  if (currentWork().wizard?.capture)
    changeWork('Clear the selection', { gate: null, wizard: { capture: null, details: detailsSoFar() } });
}

export async function beginCapture(): Promise<void> {
  if (!(await mayDiscard(['gate']))) return;
  resetWizard();
  const [gate, { wizard }] = [currentGate(), currentWork()];
  if (gate ?? wizard) changeWork('Begin a capture', { gate: null, wizard: null });
  showMode('capture');
}

export function editSelection(): void {
  const { leaves, surroundings, ...details } = currentGate()!;
  resetWizard();
  seek(0);
  changeWork('Edit the selection', { wizard: { capture: leaves[0]!.capture ?? null, details } });
  showMode('capture');
}
