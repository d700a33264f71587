import { pathsIn, type PACK_CALLS } from '../../../preload/contract/pack-calls.ts';
import { allowPaths, chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';
import { changeSettings, settings } from '../shell/settings.ts';
import { runTask } from '../workers/workers.ts';

export const PACK_HANDLERS: Handlers<typeof PACK_CALLS> = {
  async packChoice() {
    const jars = await runTask('world', 'findClientJars', undefined);
    const choice = settings().packChoice;
    allowPaths([...pathsIn(choice), ...jars.map(({ path }) => path)]);
    return { choice, jars };
  },
  setPackChoice(packChoice) {
    pathsIn(packChoice).forEach(chosenPath);
    changeSettings({ packChoice });
  },
  readPacks: (paths) => runTask('packs', 'readPacks', paths.map(chosenPath)),
};
