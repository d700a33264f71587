// What a drop, a dialog or the desktop asks to open.
import { GATE_EXTENSION } from '../../core/gate/gate-json.ts';
import { openCourseFile } from '../course/course-actions.ts';
import { openGateFile } from '../gate/gate-actions.ts';
import { importPaths } from '../library/import-dialog.tsx';
import { openScenarioFile } from '../rehearsal/scenario-files.ts';
import { openWorld } from '../world/open-world.ts';

/** The first that matches opens the file. */
const OPENERS: readonly (readonly [name: RegExp, open: (path: string) => Promise<void>])[] = [
  [/\.course[^./\\]*\.json$/i, openCourseFile],
  [/\.scenario[^./\\]*\.json$/i, openScenarioFile],
  [/\.json$/i, openGateFile],
  [/./, openWorld],
];

export async function openPaths(paths: readonly string[]): Promise<void> {
  if (paths.length > 1 && paths.every((path) => path.endsWith(GATE_EXTENSION))) return importPaths(paths);
  for (const path of paths) await OPENERS.find(([name]) => name.test(path))?.[1](path);
}
