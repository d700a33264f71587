// Unsaved work is kept on disk as it changes, and comes back after a crash.
import { z } from 'zod';
import { courseSchema } from '../../core/course/course.ts';
import { rebased } from '../../core/edit/changes.ts';
import type { Overlay } from '../../core/edit/overlay.ts';
import { restoreEdits, storedEditsSchema, storeEdits } from '../../core/edit/stored-edits.ts';
import { gateSchema } from '../../core/gate/gate.ts';
import { parseScenario, selfContained, serializeScenario } from '../../core/rehearsal/scenario-json.ts';
import type { Draft } from '../../preload/contract/app-calls.ts';
import { call } from '../bridge.ts';
import { showCourse } from '../course/course-actions.ts';
import { useCourseFile } from '../course/course-state.ts';
import { lookAtGate } from '../gate/gate-actions.ts';
import { filePathOf, rememberFile, useSavedGates } from '../gate/saved-gates.ts';
import { ownScenario } from '../rehearsal/scenario-state.ts';
import { showMode } from '../state/navigation.ts';
import { attempt, notify } from '../state/notices.ts';
import { hasUnsavedWork } from '../state/unsaved.ts';
import { currentWork, NO_WORK, resetWork, useHistory } from '../state/work.ts';
import { showDimension } from '../world/open-world.ts';
import { landUnder, replaceEdits } from '../world/save-world.ts';
import { currentWorld } from '../world/world.ts';

const DELAY_MS = 400;

const workSchema = z.object({
  world: z.object({ path: z.string(), dimension: z.string() }).nullable(),
  edits: storedEditsSchema.default([]),
  gate: gateSchema.nullable(),
  filePath: z.string().nullable(),
  /** As the text of its file. */
  scenario: z.string().nullable().default(null),
  course: courseSchema.nullable().default(null),
  coursePath: z.string().nullable().default(null),
});

function currentDraft(): Draft | null {
  if (!hasUnsavedWork()) return null;
  const [open, { gate, course }] = [currentWorld(), currentWork()];
  const world = open && { path: open.info.path, dimension: open.dimension };
  const filePath = gate && filePathOf(gate);
  const edits = storeEdits(currentWork().edits);
  const own = ownScenario(currentWork());
  const scenario = own && serializeScenario(selfContained(own));
  const coursePath = useCourseFile.getState().path;
  const work: z.infer<typeof workSchema> = { world, edits, gate, filePath, scenario, course, coursePath };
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
  const { world, edits, gate, filePath, scenario, course, coursePath } = workSchema.parse(
    JSON.parse(draft.work),
  );
  // The gate comes back even if its world has gone.
  if (world) await attempt(async () => showDimension(await call('openSource', world.path), world.dimension));
  resetWork({
    ...NO_WORK,
    gate,
    scenario: scenario ? parseScenario(scenario, 'The unsaved rehearsal') : null,
  });
  if (course) showCourse(course, coursePath);
  if (gate) {
    rememberFile(gate, filePath);
    lookAtGate(gate, false);
    showMode('animate');
  }
  if (edits.length > 0) await restoreWorldEdits(restoreEdits(edits));
  notify('info', 'Gatewright did not close properly. Your unsaved work is back.');
}

async function restoreWorldEdits(edits: Overlay): Promise<void> {
  if (!currentWorld())
    return notify('error', 'The unsaved edits cannot be brought back without their world.');
  // The world may have changed since, as when the crash came at the end of a save.
  replaceEdits('Recover the edits', rebased({ source: await landUnder(edits), edits }));
}
