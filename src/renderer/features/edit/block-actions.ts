// What a click on a block does with each tool.
import { GatewrightError } from '../../../core/base/errors.ts';
import { count } from '../../../core/base/text.ts';
import { cellAt, isKnown } from '../../../core/blocks/block-source.ts';
import { AIR, displayName, isAir, type PlacedBlock } from '../../../core/blocks/block-state.ts';
import { boxAround } from '../../../core/blocks/box.ts';
import { add, subtract, type BlockPos, type Vec3 } from '../../../core/blocks/position.ts';
import { isReplaceable } from '../../../core/blocks/replaceable.ts';
import { oriented, pickedBrush } from '../../../core/edit/brush.ts';
import { placeBlock } from '../../../core/edit/place.ts';
import { boxSelection, knownStateAt, MAGIC_LIMIT, magicSelection } from '../../../core/edit/selection.ts';
import { editsGate } from '../../state/app-state.ts';
import { useBlockSelection } from '../../state/block-selection.ts';
import { notify } from '../../ui/notices.ts';
import type { BlockHit } from '../../viewport/pointer.ts';
import { viewport } from '../../viewport/viewport.ts';
import { applyEdit, editedVersion, editSession } from './edit-session.ts';
import { select, useEdit } from './edit-state.ts';

export function gaze(): Vec3 {
  const { position, target } = viewport.rig.pose;
  return subtract(target, position);
}

/** Against the face that was hit, or in place of grass and the like. */
export function freeCellAt({ pos, normal, cell }: BlockHit): BlockPos {
  return isKnown(cell) && isReplaceable(cell) ? pos : add(pos, normal);
}

export function blockToPlace(hit: BlockHit, replaces: boolean = false): PlacedBlock {
  const state = oriented(useEdit.getState().brush, hit.normal, gaze(), editedVersion());
  return { pos: replaces ? hit.pos : freeCellAt(hit), state };
}

export function placeAt(hit: BlockHit, replaces: boolean): void {
  const { pos, state } = blockToPlace(hit, replaces);
  applyEdit(`Place ${displayName(state)}`, (session) => placeBlock(session, pos, state));
}

function checkIsEdited(pos: BlockPos): void {
  if (editsGate() && isAir(cellAt(editSession().source, pos)))
    throw new GatewrightError('That block is no part of the gate.');
}

export function removeAt({ pos, cell }: BlockHit): void {
  checkIsEdited(pos);
  applyEdit(`Remove ${isKnown(cell) ? displayName(cell) : 'a block'}`, (session) =>
    placeBlock(session, pos, AIR),
  );
}

export function pickAt({ pos, cell }: BlockHit): void {
  const brush = pickedBrush(knownStateAt({ blockAt: () => cell }, pos));
  useEdit.setState(({ tool }) => ({ brush, tool: tool === 'pick' ? 'place' : tool }));
}

export function selectCorner({ pos }: BlockHit, extendsBox: boolean): void {
  const [{ corner }, { selection }] = [useEdit.getState(), useBlockSelection.getState()];
  if (corner) return select(boxSelection(corner, pos));
  if (extendsBox && selection) return select({ box: boxAround([selection.box.min, selection.box.max, pos]) });
  select(boxSelection(pos, pos));
  useEdit.setState({ corner: pos });
}

export function selectJoined({ pos }: BlockHit): void {
  checkIsEdited(pos);
  const { source, edits } = editSession();
  const { match, diagonal } = useEdit.getState();
  const { isWhole, ...selection } = magicSelection(edits.over(source), pos, { match, diagonal });
  select(selection);
  if (!isWhole)
    notify(
      'warning',
      `The selection stops at ${count(MAGIC_LIMIT, 'block')}, or at land that has not loaded.`,
    );
}
