// A gate's travel: opening, closing, reversing and jamming, and the region that goes with each end.
import { cellKey, type Vec3 } from '../blocks/position.ts';
import { isReplaceable } from '../blocks/replaceable.ts';
import { frameOf, report, type GateState, type Rehearsal } from './state.ts';
import { isMoving } from './status.ts';

export const OPEN = 1;
export const CLOSE = -1;

/** Sends a gate one way. One that is moving the other way turns round where it is. */
export function send(rehearsal: Rehearsal, state: GateState, heading: 1 | -1): void {
  if (state.isDestroyed || !state.entry.isActive || state.heading === heading) return;
  const verb = isMoving(state.position) ? 'reverses, and starts' : 'starts';
  state.heading = heading;
  if (state.isInSiege && !state.gate.settings.animateDuringSiege) return settle(rehearsal, state);
  state.position = heading === OPEN ? 'opening' : 'closing';
  report(rehearsal, state.position, state, `${state.gate.name} ${verb} ${state.position}`);
}

export function moveGates(rehearsal: Rehearsal): void {
  for (const state of rehearsal.gates) if (isMoving(state.position)) move(rehearsal, state);
}

function move(rehearsal: Rehearsal, state: GateState): void {
  const obstacle = obstacleAhead(rehearsal, state);
  if (obstacle) {
    if (state.position !== 'jammed')
      report(rehearsal, 'jammed', state, `${state.gate.name} jams on the block at ${cellKey(obstacle)}`);
    state.position = 'jammed';
    return;
  }
  if (state.position === 'jammed') {
    state.position = state.heading === OPEN ? 'opening' : 'closing';
    report(rehearsal, state.position, state, `${state.gate.name} is free, and goes on ${state.position}`);
  }
  state.travel += state.heading;
  state.changedAt = rehearsal.tick;
  if (state.heading === OPEN ? state.travel >= state.gate.timing.durationTicks : state.travel <= 0)
    settle(rehearsal, state);
}

/** The block that the next frame would run into. */
function obstacleAhead({ placed }: Rehearsal, state: GateState): Vec3 | undefined {
  const { footprint } = state;
  const [now, next] = [frameOf(state), frameOf(state, 1)];
  const isEntered = ([x, y, z]: Vec3): boolean =>
    footprint.fills(x, y, z, next) && !footprint.fills(x, y, z, now);
  for (const { pos, state: block } of placed.values())
    if (isEntered(pos) && !isReplaceable(block)) return pos;
  return footprint.obstacles.find((pos) => isEntered(pos) && !placed.has(cellKey(pos)));
}

function settle(rehearsal: Rehearsal, state: GateState): void {
  const position = state.heading === OPEN ? 'open' : 'closed';
  report(rehearsal, position, state, `${state.gate.name} is ${position}`);
  putAtEnd(rehearsal, state, state.heading);
}

/** Open or closed at once, whatever is in the way. */
export function putAtEnd(rehearsal: Rehearsal, state: GateState, heading: 1 | -1): void {
  const { settings, timing } = state.gate;
  state.heading = heading;
  state.position = heading === OPEN ? 'open' : 'closed';
  state.travel = heading === OPEN ? timing.durationTicks : 0;
  state.changedAt = rehearsal.tick;
  const region = heading === OPEN ? settings.regionOpenedId : settings.regionClosedId;
  if (region !== state.region)
    report(
      rehearsal,
      'region',
      state,
      `${region ? `The region ${region}` : 'No region'} applies at ${state.gate.name}`,
    );
  state.region = region;
}
