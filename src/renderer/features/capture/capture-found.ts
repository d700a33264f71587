// Capturing many of the finder's results at once.
import { delay, pick, uniq } from 'es-toolkit';
import { messageOf } from '../../../core/base/errors.ts';
import { count } from '../../../core/base/text.ts';
import { grow, type Box } from '../../../core/blocks/box.ts';
import { captureGate } from '../../../core/capture/capture-gate.ts';
import type { FoundGate } from '../../../core/capture/finder/find.ts';
import { suggestedName } from '../../../core/capture/names.ts';
import { reachOf } from '../../../core/capture/reach.ts';
import { withFittingPreset } from '../../../core/design/presets.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { mayEndCapture } from '../../actions/finish-capture.ts';
import { bringIntoView, withOpenWorld } from '../../actions/gate-actions.ts';
import { gateAt, takenNames } from '../../actions/known-gates.ts';
import { pickGates } from '../../actions/open-gates.ts';
import { followLibrary } from '../../actions/world-gates.ts';
import { call } from '../../state/bridge.ts';
import { newDetails } from '../../state/details.ts';
import { libraryChanged } from '../../state/library.ts';
import { markAllSaved } from '../../state/saved.ts';
import { currentGate, rewriteHistory, withGates } from '../../state/work.ts';
import { currentWorld, editedWorld, type OpenWorld } from '../../state/world.ts';
import { notify } from '../../ui/notices.ts';
import { withProgress } from '../../ui/progress.tsx';

/** How far around a found gate the world is loaded before it is captured. */
const FOUND_MARGIN = 24;

export function aroundFound(found: Box): Box {
  return grow(found, FOUND_MARGIN);
}

/** Each is saved as it is made, so a cancel keeps those so far. A gate that is already known is only selected. */
export async function captureAll(found: readonly FoundGate[]): Promise<void> {
  if (!(await mayEndCapture())) return;
  await followLibrary();
  const [world, names] = [currentWorld()!, await takenNames()];
  const [made, known, failures]: [Gate[], Gate[], string[]] = [[], [], []];
  await withProgress(`Capturing ${count(found.length, 'gate')}`, async ({ signal, report }) => {
    for (const [index, each] of found.entries()) {
      if (signal.aborted) break;
      report(index / found.length);
      try {
        await world.loader.pin(aroundFound(each));
        const twin = gateAt(each.seed);
        if (twin) known.push(twin);
        else made.push(await captureOne(world, each, names));
      } catch (error) {
        failures.push(`At ${each.seed.join(' ')}: ${messageOf(error)}`);
      }
    }
  });
  markAllSaved(made.map((gate) => ({ gate, path: null })));
  // They are in the library, so undo does not take them back.
  rewriteHistory((work) => withGates(work, made));
  libraryChanged();
  // Listing them and showing their panels each take a while, and input may come between.
  await delay(0);
  await pickGates(uniq([...known, ...made].map(({ id }) => id)).reverse());
  await delay(0);
  if (currentGate()) bringIntoView(currentGate()!);
  const already = known.length > 0 ? ` ${count(known.length, 'was', 'were')} captured already.` : '';
  notify('success', `Captured ${count(made.length, 'gate')} into the library.${already}`);
  if (failures.length > 0)
    notify(
      'error',
      `${count(failures.length, 'gate')} could not be captured. ${failures.slice(0, 3).join(' ')}`,
    );
}

async function captureOne(
  { info, dimension, loader }: OpenWorld,
  found: FoundGate,
  names: Set<string>,
): Promise<Gate> {
  const { id, playback, target } = newDetails();
  const name = suggestedName(found.type, names);
  const request = { ...pick(found, ['capture', 'type', 'facing']), id, name, info, dimension, playback };
  const captured = { ...captureGate(editedWorld()!, request).gate, ...(target && { target }) };
  await loader.pin(reachOf(captured));
  const gate = withFittingPreset(withOpenWorld(captured));
  await call('saveGate', { gate });
  names.add(name);
  return gate;
}
