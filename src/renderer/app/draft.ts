// Unsaved work is kept on disk as it changes, and comes back after a crash.
import { z } from 'zod';
import { messageOf } from '../../core/base/errors.ts';
import { courseSchema } from '../../core/course/course.ts';
import { rebased } from '../../core/edit/changes.ts';
import { Overlay } from '../../core/edit/overlay.ts';
import { restoreEdits, storedEditsSchema, storeEdits } from '../../core/edit/stored-edits.ts';
import { gateSchema } from '../../core/gate/gate.ts';
import { parseScenario, selfContained, serializeScenario } from '../../core/rehearsal/scenario-json.ts';
import type { Draft } from '../../preload/contract/app-calls.ts';
import { lookAtGate } from '../actions/gate-actions.ts';
import { showDimension } from '../actions/open-world.ts';
import { gateAtStake } from '../features/capture/capture-actions.ts';
import { showCourse } from '../features/course/course-actions.ts';
import { useCourseFile } from '../features/course/course-state.ts';
import { ownScenario } from '../features/rehearse/scenario-state.ts';
import { replaceEdits, terrainUnder } from '../features/world/save-world.ts';
import { changedUnder, terrainHashes, type TerrainHashes } from '../features/world/terrain-hashes.ts';
import { call } from '../state/bridge.ts';
import { hasUnsavedWork } from '../state/documents.ts';
import { showMode } from '../state/navigation.ts';
import { filePathOf, isSaved, lastSaved, markSaved, rememberFile, useSavedGates } from '../state/saved.ts';
import { currentWork, NO_WORK, resetWork, useHistory } from '../state/work.ts';
import { currentWorld } from '../state/world.ts';
import { ask } from '../ui/dialog.tsx';
import { attempt, notify } from '../ui/notices.ts';
import { viewport } from '../viewport/viewport.ts';

const DELAY_MS = 400;

const workSchema = z.object({
  world: z.object({ path: z.string(), dimension: z.string() }).nullable(),
  edits: storedEditsSchema.default([]),
  land: z.record(z.string(), z.number()).default({}),
  gate: gateSchema.nullable(),
  /** The gate as it was last opened or saved. */
  savedGate: z
    .union([z.literal('same'), gateSchema])
    .nullable()
    .default(null),
  filePath: z.string().nullable(),
  /** As the text of its file. */
  scenario: z.string().nullable().default(null),
  course: courseSchema.nullable().default(null),
  coursePath: z.string().nullable().default(null),
  isCourseSaved: z.boolean().default(false),
});

function currentDraft(): Draft | null {
  if (!hasUnsavedWork()) return null;
  const [open, gate, { course }] = [currentWorld(), gateAtStake(), currentWork()];
  const world = open && { path: open.info.path, dimension: open.dimension };
  const filePath = gate && filePathOf(gate);
  const edits = storeEdits(currentWork().edits);
  const own = ownScenario(currentWork());
  const scenario = own && serializeScenario(selfContained(own));
  const coursePath = useCourseFile.getState().path;
  const land = open ? terrainHashes(currentWork().edits, open.store) : {};
  const savedGate = gate && (isSaved(gate) ? 'same' : lastSaved(gate));
  const isCourseSaved = course === useCourseFile.getState().saved;
  const work: z.infer<typeof workSchema> = {
    world,
    edits,
    land,
    gate,
    savedGate,
    isCourseSaved,
    filePath,
    scenario,
    course,
    coursePath,
  };
  return {
    work: JSON.stringify(work),
    paths: [world?.path, filePath, coursePath].filter((path) => typeof path === 'string'),
  };
}

export function keepDrafts(): void {
  let timer: number | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => void attempt(() => call('keepDraft', currentDraft())), DELAY_MS);
  };
  useHistory.subscribe(schedule);
  useSavedGates.subscribe(schedule);
  useCourseFile.subscribe(schedule);
}

export async function restoreDraft(draft: Draft): Promise<void> {
  const work = workSchema.parse(JSON.parse(draft.work));
  const { world, edits, gate, savedGate, filePath, scenario, course, coursePath } = work;
  // The gate comes back even if its world has gone.
  if (world) await reopenWorld(world, edits.length > 0);
  resetWork({
    ...NO_WORK,
    gate,
    scenario: scenario ? parseScenario(scenario, 'The unsaved rehearsal') : null,
  });
  if (work.isCourseSaved) useCourseFile.setState({ saved: course });
  if (course) showCourse(course, coursePath);
  if (gate) {
    if (savedGate) markSaved(savedGate === 'same' ? gate : savedGate, filePath);
    else rememberFile(gate, filePath);
    lookAtGate(gate, false);
    showMode('animate');
  }
  if (edits.length > 0) await restoreWorldEdits(restoreEdits(edits), work.land);
  notify('info', 'Gatewright did not close properly. Your unsaved work is back.');
}

/** It may be on a drive that is not plugged in yet, and the edits cannot come back without it. */
async function reopenWorld(world: { path: string; dimension: string }, hasEdits: boolean): Promise<void> {
  try {
    await showDimension(await call('openSource', world.path), world.dimension);
  } catch (error) {
    if (!hasEdits) return notify('error', messageOf(error));
    const text = `${messageOf(error)} If you cancel, the edits are lost.`;
    if (await ask('Your unsaved edits need their world', text, { 'Try again': 'primary' }))
      await reopenWorld(world, hasEdits);
  }
}

async function restoreWorldEdits(edits: Overlay, before: TerrainHashes): Promise<void> {
  if (!currentWorld())
    return notify('error', 'The unsaved edits cannot be brought back without their world.');
  // The world may have changed since, as when the crash came at the end of a save.
  const source = await terrainUnder(edits);
  const left = rebased({ source, edits });
  replaceEdits('Recover the edits', left);
  const changed = changedUnder(edits, source, before).filter(({ at }) => left.patchAt(...at));
  const [first] = Overlay.of(changed).blocks();
  if (!first) return;
  // An error stays until it is dismissed, and nothing else will tell of this.
  notify(
    'error',
    `Blocks under your edits changed on disk meanwhile, near ${first.pos.join(' ')}. Saving will overwrite them.`,
    { label: 'Show', run: () => viewport.rig.moveTo(first.pos) },
  );
}
