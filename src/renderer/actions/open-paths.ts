// What a drop, a dialog or the desktop asks to open.
import type { PathKind } from '../../preload/contract/file-calls.ts';
import { openCourseFile } from '../features/course/course-actions.ts';
import { importPaths } from '../features/library/import-dialog.tsx';
import { openScenarioFile } from '../features/rehearse/scenario-files.ts';
import { call } from '../state/bridge.ts';
import { openGateFile } from './gate-actions.ts';
import { openWorld } from './open-world.ts';

const OPENERS: Record<PathKind, (path: string) => Promise<void>> = {
  gate: openGateFile,
  'gate-folder': (path) => importPaths([path]),
  course: openCourseFile,
  scenario: openScenarioFile,
  source: openWorld,
};

/** Only one gate can be open, so several go to the library. */
export async function openPaths(paths: readonly string[]): Promise<void> {
  const kinds = await call('kindsOf', paths);
  const gates = paths.filter((_, index) => kinds[index] === 'gate' || kinds[index] === 'gate-folder');
  const imported = new Set(gates.length > 1 ? gates : []);
  for (const [index, path] of paths.entries()) if (!imported.has(path)) await OPENERS[kinds[index]!](path);
  await importPaths([...imported]);
}
