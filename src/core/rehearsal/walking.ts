// Bodies walk in straight lines, hop up single blocks, slide along walls and fall.
import { add, scale, UP, type Vec3 } from '../blocks/position.ts';
import { AT_CLOSED, AT_OPEN, TICKS_PER_SECOND } from '../gate/timing.ts';
import { BODY_WIDTH, collides, footingAt, gateFills, gatesAround, isDisturbed, touches } from './space.ts';
import {
  AT_REST,
  bodiesOf,
  report,
  yawToward,
  type Body,
  type GateState,
  type PlayerState,
  type Rehearsal,
} from './state.ts';

// The game's figures, for each tick.
const GRAVITY = 0.08;
const AIR_DRAG = 0.98;
const GROUND_DRAG = 0.546;

const SLOWEST = 0.003;
const HARMLESS_FALL = 3;
/** Short enough that no wall is jumped. */
const LONGEST_STRIDE = 0.5;
/** A walker who makes less than this share of a step is stuck. */
const STUCK = 0.1;

export function moveBodies(rehearsal: Rehearsal): void {
  for (const body of bodiesOf(rehearsal)) {
    const from = body.position;
    if (!body.goal && body.velocity === AT_REST && !isDisturbed(rehearsal, from)) continue;
    const step = stepOf(rehearsal, body);
    const bridge = bridgeAwaited(rehearsal, body, add(from, step));
    const shift = add(bridge ? AT_REST : step, [body.velocity[0], 0, body.velocity[2]]);
    const strides = Math.ceil(Math.hypot(shift[0], shift[2]) / LONGEST_STRIDE);
    for (let stride = 0; stride < strides; stride++) {
      slide(rehearsal, body, 0, shift[0] / strides);
      slide(rehearsal, body, 2, shift[2] / strides);
    }
    fall(rehearsal, body);
    noteCrossing(rehearsal, body, from);
    if (bridge) noteWaiting(rehearsal, body, bridge);
    else if (body.goal) noteProgress(rehearsal, body, body.goal, from, step);
  }
}

/** The step that a body means to take next. */
export function stepOf({ scenario }: Rehearsal, { goal, position }: Body): Vec3 {
  if (!goal) return AT_REST;
  const way: Vec3 = [goal[0] - position[0], 0, goal[2] - position[2]];
  return scale(
    way,
    Math.min(1, scenario.assumptions.walkSpeed / TICKS_PER_SECOND / gapBetween(goal, position)),
  );
}

/** A walker does not step off an edge that a gate will bridge once it is open. An attacker wades in. */
function bridgeAwaited(
  rehearsal: Rehearsal,
  body: Body | PlayerState,
  [x, y, z]: Vec3,
): GateState | undefined {
  if (!body.goal || body.fallsFrom !== null || ('attack' in body && body.attack)) return undefined;
  const bridge = gatesAround(rehearsal, body.position).find(
    ({ gate, footprint, position }) =>
      gate.type === 'DRAWBRIDGE' &&
      position !== 'open' &&
      position !== 'closing' &&
      touches([x, y - 1, z], [x, y - 1, z], (...cell) => footprint.fills(...cell, AT_OPEN)),
  );
  return bridge && footingAt(rehearsal, [x, y, z], y) === 'clear' ? bridge : undefined;
}

function noteWaiting(rehearsal: Rehearsal, body: Body, bridge: GateState): void {
  if (!body.isBlocked)
    report(rehearsal, 'blocked', bridge, `${body.name} waits at the edge for ${bridge.gate.name}`);
  body.isBlocked = true;
}

function gapBetween(a: Vec3, b: Vec3): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[2] - b[2]) ** 2);
}

function slide(rehearsal: Rehearsal, body: Body, axis: 0 | 2, distance: number): void {
  if (distance === 0) return;
  const { position } = body;
  const at = (place: number): Vec3 =>
    axis === 0 ? [place, position[1], position[2]] : [position[0], position[1], place];
  const wanted = at(position[axis] + distance);
  if (!collides(rehearsal, wanted)) body.position = wanted;
  else if (
    body.goal &&
    body.fallsFrom === null &&
    !collides(rehearsal, add(wanted, UP)) &&
    !collides(rehearsal, add(position, UP))
  )
    body.position = add(wanted, UP);
  else {
    const radius = BODY_WIDTH / 2;
    body.position = at(
      distance > 0 ? Math.floor(wanted[axis] + radius) - radius : Math.ceil(wanted[axis] - radius) + radius,
    );
  }
}

function fall(rehearsal: Rehearsal, body: Body): void {
  const { position, velocity } = body;
  const [x, y, z] = position;
  const slowed = (speed: number): number => (Math.abs(speed) < SLOWEST ? 0 : speed * GROUND_DRAG);
  const [east, down, south] = [slowed(velocity[0]), (velocity[1] - GRAVITY) * AIR_DRAG, slowed(velocity[2])];
  for (let level = Math.floor(y); level >= y + down; level--) {
    const footing = footingAt(rehearsal, position, level);
    if (footing === 'clear') continue;
    const height = (body.fallsFrom ?? level) - level;
    if (height > HARMLESS_FALL)
      report(rehearsal, 'fell', null, `${body.name} falls ${Math.round(height)} blocks`);
    if (footing === 'unknown' && !body.hasMetUnknown) {
      body.hasMetUnknown = true;
      report(
        rehearsal,
        'note',
        null,
        `${body.name} is beyond the stored surroundings, where level ground is assumed`,
      );
    }
    body.position = [x, level, z];
    body.velocity = east === 0 && south === 0 ? AT_REST : [east, 0, south];
    body.fallsFrom = null;
    return;
  }
  body.fallsFrom ??= y;
  body.position = [x, y + down, z];
  body.velocity = [east, down, south];
}

function noteCrossing(rehearsal: Rehearsal, body: Body, from: Vec3): void {
  for (const state of gatesAround(rehearsal, from)) {
    const { footprint } = state;
    if (
      footprint.isInFront(from) !== footprint.isInFront(body.position) &&
      touches(from, body.position, (x, y, z) => footprint.fills(x, y, z, AT_CLOSED))
    )
      report(rehearsal, 'passed', state, `${body.name} passes through ${state.gate.name}`);
  }
}

function noteProgress(rehearsal: Rehearsal, body: Body, goal: Vec3, from: Vec3, step: Vec3): void {
  const { position } = body;
  if (gapBetween(position, goal) < SLOWEST) {
    body.goal = null;
    body.isBlocked = false;
    if (gapBetween(from, goal) >= SLOWEST) report(rehearsal, 'arrived', null, `${body.name} arrives`);
    return;
  }
  body.yaw = yawToward(position, goal);
  const isBlocked =
    gapBetween(from, position) < gapBetween(step, AT_REST) * STUCK && body.velocity === AT_REST;
  if (isBlocked && !body.isBlocked) {
    const ahead = add(position, step);
    const gate = gatesAround(rehearsal, position).find((state) =>
      touches(position, ahead, (x, y, z) => gateFills(state, x, y, z)),
    );
    report(rehearsal, 'blocked', gate ?? null, `${body.name} is stopped by ${gate?.gate.name ?? 'a wall'}`);
  }
  body.isBlocked = isBlocked;
}
