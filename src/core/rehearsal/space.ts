// What a body can stand on and bump into. Every block is a whole cube.
import { isKnown } from '../blocks/block-source.ts';
import { boxAround, contains, grow } from '../blocks/box.ts';
import { cellKey, type Vec3 } from '../blocks/position.ts';
import { isClear } from '../blocks/substance.ts';
import type { Gate } from '../gate/gate.ts';
import { AT_CLOSED } from '../gate/timing.ts';
import { footprintOf } from './footprint.ts';
import type { GateState, Rehearsal } from './state.ts';

export const BODY_WIDTH = 0.6;
export const BODY_HEIGHT = 1.8;

/** A body that only touches a cell is not in it. */
const SKIN = 1e-6;
const RADIUS = BODY_WIDTH / 2 - SKIN;
/** No rule looks further from a gate than this. */
const INFLUENCE = 17;
const NO_GATES: readonly number[] = [];

/** Sorts gates into chunk columns, so that a body consults only those around it. */
export function indexGates(gates: readonly Gate[]): Rehearsal['gatesAt'] {
  const keyOf = (chunkX: number, chunkZ: number): number => chunkX * 2 ** 23 + chunkZ;
  const columns = new Map<number, number[]>();
  gates.forEach((gate, index) => {
    const swept = grow(footprintOf(gate).sweptBounds, INFLUENCE);
    const stored = gate.surroundings ? grow(gate.surroundings, 1) : swept;
    const { min, max } = boxAround([swept.min, swept.max, stored.min, stored.max]);
    for (let x = min[0] >> 4; x <= max[0] >> 4; x++) {
      for (let z = min[2] >> 4; z <= max[2] >> 4; z++)
        columns.set(keyOf(x, z), [...(columns.get(keyOf(x, z)) ?? []), index]);
    }
  });
  return (x, z) => columns.get(keyOf(Math.floor(x) >> 4, Math.floor(z) >> 4)) ?? NO_GATES;
}

export function gatesAround(rehearsal: Rehearsal, point: Vec3): GateState[] {
  return rehearsal.gatesAt(point[0], point[2]).map((index) => rehearsal.gates[index]!);
}

export function gateFills(state: GateState, x: number, y: number, z: number): boolean {
  return !state.isDestroyed && state.footprint.fills(x, y, z, state.shown);
}

export type Filling = 'solid' | 'clear' | 'unknown';

function fillingAt(rehearsal: Rehearsal, x: number, y: number, z: number): Filling {
  const indices = rehearsal.gatesAt(x, z);
  let isGateway = false;
  for (const index of indices) {
    const state = rehearsal.gates[index]!;
    if (!contains(state.footprint.sweptBounds, x, y, z)) continue;
    if (gateFills(state, x, y, z)) return 'solid';
    isGateway ||= state.footprint.fills(x, y, z, AT_CLOSED);
  }
  const placed = rehearsal.placed.size > 0 && rehearsal.placed.get(cellKey([x, y, z]));
  if (placed) return isClear(placed.state) ? 'clear' : 'solid';
  // One gate's surroundings hold its neighbour as it stood closed.
  if (isGateway) return 'clear';
  for (const index of indices) {
    const cell = rehearsal.gates[index]!.footprint.surroundings.blockAt(x, y, z);
    if (isKnown(cell)) return isClear(cell) ? 'clear' : 'solid';
  }
  return 'unknown';
}

type CellTest = (x: number, y: number, z: number) => boolean;

/** Whether a test holds for any cell of the box that a body sweeps between two positions. */
export function touches(from: Vec3, to: Vec3, test: CellTest): boolean {
  const east = Math.max(from[0], to[0]) + RADIUS;
  const top = Math.max(from[1], to[1]) + BODY_HEIGHT - SKIN;
  const south = Math.max(from[2], to[2]) + RADIUS;
  for (let y = Math.floor(Math.min(from[1], to[1]) + SKIN); y <= top; y++) {
    for (let z = Math.floor(Math.min(from[2], to[2]) - RADIUS); z <= south; z++) {
      for (let x = Math.floor(Math.min(from[0], to[0]) - RADIUS); x <= east; x++)
        if (test(x, y, z)) return true;
    }
  }
  return false;
}

export function collides(rehearsal: Rehearsal, feet: Vec3): boolean {
  return touches(feet, feet, (x, y, z) => fillingAt(rehearsal, x, y, z) === 'solid');
}

/** What is under a body whose feet are at the whole height `level`. */
export function footingAt(rehearsal: Rehearsal, feet: Vec3, level: number): Filling {
  let footing: Filling = 'clear';
  for (let z = Math.floor(feet[2] - RADIUS); z <= feet[2] + RADIUS; z++) {
    for (let x = Math.floor(feet[0] - RADIUS); x <= feet[0] + RADIUS; x++) {
      const filling = fillingAt(rehearsal, x, level - 1, z);
      if (filling === 'solid') return filling;
      if (filling === 'unknown') footing = filling;
    }
  }
  return footing;
}

/** Whether any block around a point changed on this tick or the one before. */
export function isDisturbed(rehearsal: Rehearsal, point: Vec3): boolean {
  const since = rehearsal.tick - 1;
  return (
    rehearsal.placedAt >= since ||
    rehearsal.gatesAt(point[0], point[2]).some((index) => rehearsal.gates[index]!.changedAt >= since)
  );
}
