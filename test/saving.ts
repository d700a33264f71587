import { Overlay } from '../src/core/edit/overlay.ts';
import { fill } from '../src/core/edit/place.ts';
import { boxSelection } from '../src/core/edit/selection.ts';
import { openSource } from '../src/main/sources/open-source.ts';

export const GOLD = 'minecraft:gold_block';

/** What the window would send after `edit` has made its overlay. */
export function requestFor(path, edit, dataVersion) {
  const world = openSource(path);
  const { patches } = edit({ source: world.blocks(), edits: Overlay.EMPTY, dataVersion });
  return structuredClone({
    path,
    dimension: world.info.dimensions[0].name,
    patches,
    versions: world.versionsRead(),
  });
}

export function fillRequest(path, from, to = from, state = GOLD) {
  return requestFor(path, (session) => fill(session, boxSelection(from, to), state, { exact: true }));
}
