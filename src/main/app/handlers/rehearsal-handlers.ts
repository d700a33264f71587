import type { REHEARSAL_CALLS } from '../../../preload/contract/rehearsal-calls.ts';
import { gatePathIn, readScenarioFile } from '../../library/scenario-files.ts';
import { allowPaths, chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';

export const REHEARSAL_HANDLERS: Handlers<typeof REHEARSAL_CALLS> = {
  readScenario(path) {
    const scenario = readScenarioFile(chosenPath(path));
    const { file } = scenario.gates[0]!;
    const gatePath = file === undefined ? null : gatePathIn(path, file);
    // It has just been read as a gate, and the window opens it as one.
    if (gatePath) allowPaths([gatePath]);
    return { scenario, gatePath };
  },
};
