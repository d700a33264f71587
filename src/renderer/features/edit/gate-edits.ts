// Changes to the world on a gate's behalf.
import { count } from '../../../core/base/text.ts';
import { sizeOf } from '../../../core/blocks/box.ts';
import { add, blockPos, subtract, type BlockPos, type Vec3 } from '../../../core/blocks/position.ts';
import { withSurroundings } from '../../../core/capture/attach-world.ts';
import { describeSource } from '../../../core/capture/capture-gate.ts';
import { unusedName } from '../../../core/capture/names.ts';
import { reachOf } from '../../../core/capture/reach.ts';
import { stampGate } from '../../../core/design/stamp.ts';
import { editsToPlace, poseEdits, recordWorldEdits, slotEdits } from '../../../core/design/world-edits.ts';
import { filledFrame } from '../../../core/frames/rigging.ts';
import { closedBounds, type Gate } from '../../../core/gate/gate.ts';
import { placedBlocks } from '../../../core/gate/leaf.ts';
import { withoutHiding } from '../../../core/gate/outline.ts';
import type { Pose } from '../../../core/gate/scan.ts';
import { mayEndCapture } from '../../actions/finish-capture.ts';
import { takenNames } from '../../actions/known-gates.ts';
import { editAroundGate, loadForEditing, placingEdits, withWorldEdit } from '../../state/edit-world.ts';
import { showClosed } from '../../state/playhead.ts';
import { changeWork, currentWork, selectedGate, withGate } from '../../state/work.ts';
import { currentWorld, editedWorld, standsIn } from '../../state/world.ts';
import { notify } from '../../ui/notices.ts';
import { select } from './edit-state.ts';
import { restingAt } from './selection-actions.ts';

export async function carveSlot(gate: Gate): Promise<void> {
  const standsHere = standsIn(gate, currentWorld());
  if (standsHere) await loadForEditing(reachOf(gate));
  const edits = slotEdits(gate, standsHere ? editedWorld()! : undefined);
  if (edits.length === 0) return notify('info', 'Nothing is known to stand in the gate’s way.');
  await editAroundGate('Carve the slot', edits, recordWorldEdits(withoutHiding(gate), edits));
  notify('success', `Cleared ${count(edits.length, 'block')} from the gate’s way.`);
}

export async function writePose(gate: Gate, pose: Pose): Promise<void> {
  await loadForEditing(reachOf(gate));
  const edits = poseEdits(gate, editedWorld()!, pose);
  if (edits.length === 0) return notify('info', `The gate already stands ${pose} in the world.`);
  await editAroundGate(`Write the ${pose} pose`, edits);
}

/** A turned copy of a gate with its anchor at 0,0,0. */
export function turnedCopy(gate: Gate, quarters: number): Gate {
  return stampGate(gate, { id: gate.id, name: gate.name, anchor: blockPos(0, 0, 0), quarters });
}

/** Where the anchor of a `turnedCopy` goes, for it to rest against a face. */
export function anchorFor(copy: Gate, cell: BlockPos, normal: Vec3): BlockPos {
  const box = closedBounds(copy);
  return add(restingAt(cell, normal, sizeOf(box)), subtract([0, 0, 0], box.min));
}

/** Builds a copy of a gate in the world, and opens it as a new gate. */
export async function stampAt(original: Gate, anchor: BlockPos): Promise<void> {
  if (!(await mayEndCapture())) return;
  const name = unusedName(`${original.name} copy`, await takenNames());
  const { info, dimension, store } = currentWorld()!;
  const stamped = stampGate(original, { id: crypto.randomUUID(), name, anchor });
  await loadForEditing(reachOf(stamped));
  const gate = {
    ...stamped,
    source: { ...stamped.source, ...describeSource(store, { info, dimension }, anchor) },
  };
  // Ropes and attachments keep out of the walls that are here, not those around the original.
  const blocks = filledFrame(
    withSurroundings(gate, editedWorld()!, gate.leaves.flatMap(placedBlocks)),
    0,
    'solid',
  );
  const edit = placingEdits(editsToPlace(editedWorld()!, blocks));
  const work = withWorldEdit(withGate({ ...currentWork(), wizard: null }, gate), edit);
  changeWork(`Stamp ${original.name}`, {
    ...work,
    gate: withSurroundings(selectedGate(work)!, work.edits.over(store), blocks),
  });
  showClosed();
  select(null);
}
