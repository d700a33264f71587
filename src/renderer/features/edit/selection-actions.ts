// Filling, copying, moving and turning what is selected.
import { count } from '../../../core/base/text.ts';
import { AIR, displayName, nameOf, type BlockName } from '../../../core/blocks/block-state.ts';
import { boxAt, sizeOf } from '../../../core/blocks/box.ts';
import { add, equals, type BlockPos, type Vec3 } from '../../../core/blocks/position.ts';
import type { Turn } from '../../../core/blocks/turn.ts';
import { copy, statesWithoutForm, turnClip, type Clip } from '../../../core/edit/clipboard.ts';
import { lift, selectionOf, setDown, turnLifted, type Lifted } from '../../../core/edit/lifted.ts';
import { fill, replace } from '../../../core/edit/place.ts';
import { cellCount, knownStateAt, selectedCells, type Selection } from '../../../core/edit/selection.ts';
import { useBlockSelection } from '../../state/block-selection.ts';
import type { Edit } from '../../state/edit-world.ts';
import { currentWork, type Work } from '../../state/work.ts';
import { notify } from '../../ui/notices.ts';
import { withProgress } from '../../ui/progress.tsx';
import { applyEdit, editSession, prepare, prepareBox } from './edit-session.ts';
import { useEdit } from './edit-state.ts';

const MOST_CELLS_AT_ONCE = 100_000;

async function readySelection(): Promise<Selection> {
  const selection = useBlockSelection.getState().selection!;
  await prepare(selection);
  return selection;
}

/** Loads a selection's terrain, then works on it. A large one shows that it is busy, and can be cancelled while it loads. */
async function withSelection<T>(label: string, work: (selection: Selection) => T): Promise<T | undefined> {
  const selection = useBlockSelection.getState().selection!;
  const cells = cellCount(selection);
  if (cells <= MOST_CELLS_AT_ONCE) return work(await readySelection());
  return withProgress(`${label}: ${count(cells, 'cell')}`, async ({ signal }) => {
    await readySelection();
    // The dialog must be on the screen before the work holds the page up.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    signal.throwIfAborted();
    return work(selection);
  });
}

function editSelection(label: string, editOf: (selection: Selection) => Edit): Promise<void> {
  return withSelection(label, (selection) => {
    if (!applyEdit(label, editOf(selection), { selection }))
      notify('info', 'That changes nothing in the selection.');
  });
}

export function fillSelection(): Promise<void> {
  const { brush } = useEdit.getState();
  return editSelection(
    `Fill with ${displayName(brush)}`,
    (selection) => (session) => fill(session, selection, brush),
  );
}

export function deleteSelection(label: string = 'Delete'): Promise<void> {
  return editSelection(label, (selection) => (session) => fill(session, selection, AIR));
}

export function replaceInSelection(name: BlockName): Promise<void> {
  const { brush } = useEdit.getState();
  const label = `Replace ${displayName(name)} with ${displayName(brush)}`;
  return editSelection(label, (selection) => (session) => replace(session, selection, [name], brush));
}

/** How many of each block are selected, the commonest first. */
export function selectedMaterials(): Promise<[BlockName, number][] | undefined> {
  return withSelection('Count', materialsIn);
}

function materialsIn(selection: Selection): [BlockName, number][] {
  const { source, edits } = editSession();
  const view = edits.over(source);
  const counts = new Map<BlockName, number>();
  for (const pos of selectedCells(selection)) {
    const name = nameOf(knownStateAt(view, pos));
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** False if it was cancelled. */
export async function copySelection(): Promise<boolean> {
  const clipboard = await withSelection('Copy', (selection) => copy(editSession(), selection));
  if (clipboard) useEdit.setState({ clipboard, corner: null });
  return clipboard !== undefined;
}

/**
 * Blocks that have been moved, turned or pasted. Until something else is done they are laid afresh over the work
 * as it was, so that moving them through a wall leaves no hole.
 */
interface Floating {
  readonly base: Work;
  readonly lifted: Lifted;
  /** Moves in a row share it, and are one step of the history. */
  readonly gesture: object;
}

const floats = new WeakMap<Selection, Floating & { readonly result: Work }>();

function floating(): Floating {
  const selection = useBlockSelection.getState().selection!;
  const known = floats.get(selection);
  if (known?.result === currentWork()) return known;
  return { base: currentWork(), lifted: lift(editSession(), selection), gesture: {} };
}

function applyLifted(label: string, base: Work, lifted: Lifted, gesture?: object): void {
  const selection = selectionOf(lifted);
  const { skipAir } = useEdit.getState();
  applyEdit(label, (session) => setDown(session, lifted, { skipAir }), { base, gesture, selection });
  floats.set(selection, { base, lifted, gesture: gesture ?? {}, result: currentWork() });
}

/** @param to Gives the new minimum corner from the present one. */
export async function moveSelection(to: (min: BlockPos) => BlockPos): Promise<void> {
  const { box } = await readySelection();
  await prepareBox(boxAt(to(box.min), sizeOf(box)));
  const { base, lifted, gesture } = floating();
  const min = to(lifted.min);
  if (!equals(min, lifted.min)) applyLifted('Move', base, { ...lifted, min }, gesture);
}

export async function turnSelection(label: string, turn: Turn): Promise<void> {
  await readySelection();
  const { base, lifted } = floating();
  notifyUnturned(lifted.clip, turn);
  const next = turnLifted(lifted, turn);
  await prepareBox(boxAt(next.min, next.clip.size));
  applyLifted(label, base, next);
}

export function turned(clip: Clip, turn: Turn): Clip {
  notifyUnturned(clip, turn);
  return turnClip(clip, turn);
}

function notifyUnturned(clip: Clip, turn: Turn): void {
  const names = new Set(statesWithoutForm(clip, turn).map(displayName));
  if (names.size > 0)
    notify('info', `The game cannot turn these that way, so they only move: ${[...names].join(', ')}.`);
}

/** The minimum corner of a box that rests against a face, with `cell` in the middle of its side or its floor. */
export function restingAt(cell: BlockPos, normal: Vec3, size: Vec3): BlockPos {
  const inset = (axis: 0 | 1 | 2): number => {
    if (normal[axis] !== 0) return normal[axis] < 0 ? size[axis] - 1 : 0;
    return axis === 1 ? 0 : size[axis] >> 1;
  };
  return add(cell, [-inset(0), -inset(1), -inset(2)]);
}

export async function pasteAt(clip: Clip, min: BlockPos): Promise<void> {
  await prepareBox(boxAt(min, clip.size));
  applyLifted('Paste', currentWork(), { clip, min });
}
