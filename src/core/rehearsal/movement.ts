// A gate's travel: opening, closing, reversing and jamming, and the region that goes with each end.
import { overlaps } from '../blocks/box.ts';
import { cellKey, type Vec3 } from '../blocks/position.ts';
import { isReplaceable } from '../blocks/replaceable.ts';
import { firingsOfStep } from '../cues/firings.ts';
import { playedFrame } from '../frames/frame.ts';
import { jamsOf, playedMove } from '../frames/players.ts';
import { departures, departureTick, type Departure } from '../frames/sequence.ts';
import { AT_CLOSED, AT_OPEN, type Instant } from '../gate/timing.ts';
import { secondsOf } from './events.ts';
import { nextFrame, report, structureIn, wayOf, type GateState, type Rehearsal } from './state.ts';
import { isMoving } from './status.ts';

export const OPEN = 1;
export const CLOSE = -1;

/** Sends a gate one way by itself, with no delay. One that is moving the other way turns round where it is. */
export function send(rehearsal: Rehearsal, state: GateState, heading: 1 | -1): void {
  if (!obeys(state) || state.heading === heading) return;
  const tick = departureTick(state.gate, state.shown, wayOf(heading));
  depart(rehearsal, state, heading, { tick, wait: 0 });
}

/** Sends the gates of a structure one way, as one sequence. */
export function sendAll(rehearsal: Rehearsal, structure: readonly GateState[], heading: 1 | -1): void {
  const states = structure.filter(obeys);
  const leaving = departures(
    states.map(({ gate, shown }) => ({ gate, at: shown })),
    wayOf(heading),
  );
  states.forEach(
    (state, index) => state.heading !== heading && depart(rehearsal, state, heading, leaving[index]!),
  );
}

function obeys({ isDestroyed, entry }: GateState): boolean {
  return !isDestroyed && entry.isActive;
}

function depart(rehearsal: Rehearsal, state: GateState, heading: 1 | -1, { tick, wait }: Departure): void {
  const way = wayOf(heading);
  const verb = isMoving(state.position) ? 'reverses, and starts' : 'starts';
  state.heading = heading;
  if (state.isInSiege && !state.gate.settings.animateDuringSiege) return settle(rehearsal, state);
  state.position = way;
  state.travel = heading === OPEN ? tick : playedMove(state.gate, way).ticks - tick;
  state.waitTicks = wait;
  report(
    rehearsal,
    way,
    state,
    `${state.gate.name} ${verb} ${way}${wait > 0 ? ` in ${secondsOf(wait)}` : ''}`,
  );
}

export function moveGates(rehearsal: Rehearsal): void {
  for (const state of rehearsal.gates) {
    if (state.waitTicks > 0) state.waitTicks--;
    else if (isMoving(state.position)) move(rehearsal, state);
  }
}

function move(rehearsal: Rehearsal, state: GateState): void {
  const next = nextFrame(state);
  const obstacle = ownJam(state, next) ?? obstacleAhead(rehearsal, state, next);
  if (obstacle) {
    if (state.position !== 'jammed')
      report(rehearsal, 'jammed', state, `${state.gate.name} jams on the block at ${cellKey(obstacle)}`);
    state.position = 'jammed';
    return;
  }
  if (state.position === 'jammed') {
    state.position = next.way;
    report(rehearsal, state.position, state, `${state.gate.name} is free, and goes on ${state.position}`);
  }
  rehearsal.firings.push(...firingsOfStep(state.gate, next, rehearsal.tick));
  state.shown = next;
  state.travel += state.heading;
  state.changedAt = rehearsal.tick;
  if (next.tick >= playedMove(state.gate, next.way).ticks) settle(rehearsal, state);
}

function ownJam({ gate }: GateState, next: Instant): Vec3 | undefined {
  return jamsOf(gate).find(({ way, tick }) => way === next.way && tick === next.tick - 1)?.cells[0];
}

/** The block that the next frame would run into. */
function obstacleAhead(rehearsal: Rehearsal, state: GateState, next: Instant): Vec3 | undefined {
  const { placed } = rehearsal;
  const { footprint, shown } = state;
  const isEntered = ([x, y, z]: Vec3): boolean =>
    footprint.fills(x, y, z, next) && !footprint.fills(x, y, z, shown);
  for (const { pos, state: block } of placed.values())
    if (isEntered(pos) && !isReplaceable(block)) return pos;

  // The rest of its structure stands in its surroundings as it was built, but may have moved since.
  const mates =
    state.gate.place.structure === '' ? [] : structureIn(rehearsal, state).filter((other) => other !== state);
  const isMates = (pos: Vec3): boolean =>
    mates.some((mate) => [AT_CLOSED, AT_OPEN].some((at) => mate.footprint.fills(...pos, at)));
  return (
    footprint.obstacles.find((pos) => isEntered(pos) && !placed.has(cellKey(pos)) && !isMates(pos)) ??
    mates
      .filter((mate) => !mate.isDestroyed && overlaps(mate.footprint.sweptBounds, footprint.sweptBounds))
      .flatMap((mate) => playedFrame(mate.gate, mate.shown).blocks)
      .find(({ pos }) => isEntered(pos))?.pos
  );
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
  state.shown = heading === OPEN ? AT_OPEN : AT_CLOSED;
  state.waitTicks = 0;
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
