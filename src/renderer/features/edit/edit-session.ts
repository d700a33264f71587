// The tools work alike on the world and on the open gate's own blocks.
import type { History } from '../../../core/base/history.ts';
import { AIR } from '../../../core/blocks/block-state.ts';
import { volumeOf, type Box } from '../../../core/blocks/box.ts';
import { setGateBlocks } from '../../../core/design/edit-blocks.ts';
import { standingOf } from '../../../core/design/standing.ts';
import { Overlay } from '../../../core/edit/overlay.ts';
import type { EditSession } from '../../../core/edit/place.ts';
import { MAX_EDIT_CELLS, selectedCells, type Selection } from '../../../core/edit/selection.ts';
import { closedBlocksOf } from '../../../core/gate/rigging.ts';
import { editsGate, sharedState, type AppState } from '../../state/app-state.ts';
import { useBlockSelection } from '../../state/block-selection.ts';
import {
  editingVersion,
  loadForEditing,
  placing,
  withWorldEdit,
  worldSession,
  type Edit,
} from '../../state/edit-world.ts';
import { changeWork, currentWork, selectedGate, withGate, type Work } from '../../state/work.ts';
import { currentWorld, standsIn } from '../../state/world.ts';
import { select } from './edit-state.ts';

export function editedVersion({ world, gate }: AppState = sharedState()): number | null {
  return editingVersion(world?.info.dataVersion ?? gate?.source.dataVersion);
}

export function editSession(work: Work = currentWork()): EditSession {
  if (!editsGate()) return worldSession(work);
  const source = Overlay.EMPTY.with(closedBlocksOf(selectedGate(work)!)).over({
    blockAt: () => AIR,
  });
  return { source, edits: Overlay.EMPTY, dataVersion: editedVersion() };
}

/** Refuses a selection that is too large before any of its terrain is read. */
export async function prepare(selection: Selection): Promise<void> {
  selectedCells(selection);
  await prepareBox(selection.box);
}

export async function prepareBox(box: Box): Promise<void> {
  if (volumeOf(box) <= MAX_EDIT_CELLS) await loadForEditing(box);
}

/** A gate that stands closed in the open world is changed there too. */
function withGateEdit(work: Work, edit: Edit): Work {
  const blocks = [...edit(editSession(work)).blocks()];
  if (blocks.length === 0) return work;
  const gate = selectedGate(work)!;
  const changed = withGate(work, setGateBlocks(gate, blocks));
  const world = currentWorld();
  const stands = standsIn(gate, world) && standingOf(gate, work.edits.over(world!.store)).pose === 'closed';
  return stands ? withWorldEdit(changed, placing(blocks)) : changed;
}

/** What was selected in a state of the work, so that undoing a move takes the selection back too. */
const selections = new WeakMap<Work, Selection | null>();

export function followUndo({ steps, index }: History<Work>, before: History<Work>): void {
  const selection = selections.get(currentWork());
  if (steps === before.steps && index !== before.index && selection !== undefined) select(selection);
}

interface EditOptions {
  /** The work to edit, where the result takes the place of later edits. */
  readonly base?: Work;
  readonly gesture?: object;
  /** What is selected afterwards. */
  readonly selection?: Selection;
}

/** False where nothing changed. */
export function applyEdit(
  label: string,
  edit: Edit,
  { base = currentWork(), gesture, selection }: EditOptions = {},
): boolean {
  const work = (editsGate() ? withGateEdit : withWorldEdit)(base, edit);
  const hasChanged = work !== currentWork();
  if (selection) selections.set(currentWork(), useBlockSelection.getState().selection);
  if (hasChanged) changeWork(label, work, gesture);
  if (selection) {
    selections.set(currentWork(), selection);
    select(selection);
  }
  return hasChanged;
}
