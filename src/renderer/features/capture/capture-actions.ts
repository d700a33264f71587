// What clicks and fields do to a capture in progress.
import { isEqual, omit, pick } from 'es-toolkit';
import { equals, type BlockPos } from '../../../core/blocks/position.ts';
import { captureGate } from '../../../core/capture/capture-gate.ts';
import type { FoundGate } from '../../../core/capture/finder/find.ts';
import { inferCapture } from '../../../core/capture/infer/infer.ts';
import { suggestedName } from '../../../core/capture/names.ts';
import { rescan } from '../../../core/capture/recapture.ts';
import { gridThrough } from '../../../core/capture/scan/grid.ts';
import { runScan } from '../../../core/capture/scan/run-scan.ts';
import { withFittingPreset } from '../../../core/design/presets.ts';
import { GATE_TYPES, type Gate, type GateType } from '../../../core/gate/gate.ts';
import { closedCapture, type Capture } from '../../../core/gate/scan.ts';
import { mayEndCapture } from '../../actions/finish-capture.ts';
import { lookAtGate } from '../../actions/gate-actions.ts';
import { gateAt, takenNames } from '../../actions/known-gates.ts';
import { pickGates } from '../../actions/open-gates.ts';
import { followLibrary } from '../../actions/world-gates.ts';
import type { Stance } from '../../panels/detail-fields.tsx';
import { DEFAULT_DETAILS, newDetails } from '../../state/details.ts';
import { showMode } from '../../state/navigation.ts';
import { showClosed } from '../../state/playhead.ts';
import { changeWork, currentGate, currentWork, withoutCapture, type GateDetails } from '../../state/work.ts';
import { currentWorld, editedWorld } from '../../state/world.ts';
import { viewport } from '../../viewport/viewport.ts';
import { aroundFound } from './capture-found.ts';
import { resetWizard, useWizard } from './wizard-state.ts';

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
  const work = currentWork();
  const wizard = { ...work.wizard, capture, details: { ...details, ...stance } };
  showClosed();
  if (runScan(source, capture).problem)
    return changeWork(label, { ...withoutCapture(work), selected: [], wizard });

  const { id, name, playback } = details;
  const { gate, warnings } = captureGate(source, { id, name, capture, info, dimension, playback, ...stance });
  const { type, facing, leaves, surroundings } = gate;
  const suggested = (each: GateType): string => suggestedName(each, useWizard.getState().takenNames);
  const isNamed = ![DEFAULT_DETAILS.name, ...GATE_TYPES.map(suggested)].includes(name);
  const place = { ...gate.source, origin: details.source.origin ?? gate.source.origin };
  const made = {
    ...details,
    name: isNamed ? name : suggested(type),
    source: place,
    type,
    facing,
    leaves,
    surroundings,
  };
  // Like the name, the feel follows the type until the user has set one.
  const isUnset = (each: Gate): boolean =>
    isEqual(pick(details, ['timing', 'cues']), pick(each, ['timing', 'cues']));
  const plain = { ...omit(made, ['cues']), timing: DEFAULT_DETAILS.timing };
  const hasOwnFeel =
    wizard.before ?? ![plain, withFittingPreset({ ...plain, type: details.type })].some(isUnset);
  changeWork(label, { wizard, gate: hasOwnFeel ? made : withFittingPreset(plain) });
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
  useWizard.setState({ takenNames: await takenNames() });
  return currentWorld() === world;
}

/** Selects the gate that has a block here, if there is one, so that a click makes no twin of it. */
async function pickedKnown(pos: BlockPos): Promise<boolean> {
  await followLibrary();
  const known = gateAt(pos);
  // A gate whose selection is being edited is being captured again on purpose.
  if (!known || known.id === currentWork().wizard?.details.id) return false;
  await pickGates([known.id]);
  return true;
}

export async function captureAt(pos: BlockPos, { isAnew = false } = {}): Promise<void> {
  if ((!isAnew && (await pickedKnown(pos))) || !(await mayBegin())) return;
  const { capture, type, facing } = inferCapture(editedWorld()!, pos, viewport.rig.pose.position);
  setCapture('Select a gate', capture, { type, facing });
}

export async function captureFound({ capture, type, facing, min, max, seed }: FoundGate): Promise<void> {
  const world = currentWorld()!;
  await world.loader.pin(aroundFound({ min, max }));
  if (currentWorld() !== world) return;
  if (!(await pickedKnown(seed)) && (await mayBegin()))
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
  const work = currentWork();
  if (work.wizard?.capture)
    changeWork('Clear the selection', {
      ...withoutCapture(work),
      wizard: { ...work.wizard, capture: null, details: detailsSoFar() },
    });
}

export async function beginCapture(): Promise<void> {
  if (!(await mayEndCapture())) return;
  resetWizard();
  await pickGates([]);
  showMode('capture');
}

export function editSelection(): void {
  const before = currentGate()!;
  const { leaves, surroundings, ...details } = before;
  resetWizard();
  showClosed();
  changeWork('Edit the selection', {
    selected: [before.id],
    wizard: { capture: leaves[0]!.capture ?? null, details, before },
  });
  showMode('capture');
}
