// One move or turn of a selection, from lifting it to setting it down.
import { add } from '../src/core/blocks/position.ts';
import { lift, selectionOf, setDown, turnLifted } from '../src/core/edit/lifted.ts';

export function move(session, selection, by, options) {
  const lifted = lift(session, selection);
  return landed(session, { ...lifted, min: add(lifted.min, by) }, options);
}

export function turnInPlace(session, selection, turn) {
  return landed(session, turnLifted(lift(session, selection), turn));
}

function landed(session, lifted, options) {
  return { edits: setDown(session, lifted, options), selection: selectionOf(lifted) };
}
