// One pass over every frame of a gate.
import type { BlockState } from '../blocks/block-state.ts';
import { blockPos, type BlockPos } from '../blocks/position.ts';
import type { Gate, Playback } from '../gate/gate.ts';
import { CellMap } from './cell-map.ts';
import { drawnTicks } from './clock.ts';
import { perGate, playersOf, stageOf } from './players.ts';

export interface TickRange {
  readonly first: number;
  readonly last: number;
}

/** A cell, and the first and last tick on which the gate fills it. */
export interface SweptCell extends TickRange {
  readonly pos: BlockPos;
  /** The first leaf and block to arrive. */
  readonly leaf: number;
  readonly state: BlockState;
}

export interface Sweep {
  /** The swept volume, in order of arrival. */
  readonly cells: readonly SweptCell[];
  /** An entry for each frame in which both leaves want one cell. */
  readonly clashes: readonly SweptCell[];
  /** The ticks whose frame differs from the one before. */
  readonly changes: readonly number[];
  /** Each run of ticks that was drawn as one, and how many cells each leaf filled. */
  readonly stages: readonly (TickRange & { readonly counts: readonly number[] })[];
}

interface Visit extends SweptCell {
  last: number;
  latestState: BlockState;
}

export function sweepOf(gate: Gate, playback: Playback = gate.playback): Sweep {
  const players = playersOf(gate, playback);
  const visits = new CellMap<Visit>(gate.leaves[0]!.anchor);
  const clashes: SweptCell[] = [];
  const changes: number[] = [];
  let sizeBefore = 0;
  const stages = stageTicks(gate, playback).map(({ first, last }) => {
    let [size, unchanged] = [0, 0];
    const counts = players.map((player, leaf) => {
      let count = 0;
      player.draw(first, (x, y, z, state) => {
        count++;
        const visit = visits.get(x, y, z);
        if (visit?.last === last) {
          clashes.push({ pos: visit.pos, leaf, state, first, last });
          return;
        }
        size++;
        if (!visit)
          return visits.set(x, y, z, {
            pos: blockPos(x, y, z),
            leaf,
            state,
            first,
            last,
            latestState: state,
          });
        if (visit.last === first - 1 && visit.latestState === state) unchanged++;
        visit.last = last;
        visit.latestState = state;
      });
      return count;
    });
    if (first > 0 && (unchanged !== size || size !== sizeBefore)) changes.push(first);
    sizeBefore = size;
    return { first, last, counts };
  });
  return { cells: visits.values(), clashes, changes, stages };
}

const knownChanges = perGate((gate, playback) => sweepOf(gate, playback).changes);

/** The ticks whose frame differs from the one before. */
export function changeTicks(gate: Gate, playback: Playback = gate.playback): readonly number[] {
  return knownChanges(gate, playback);
}

function stageTicks(gate: Gate, playback: Playback): TickRange[] {
  const players = playersOf(gate, playback);
  const firsts = drawnTicks(gate.timing).filter(
    (tick, index, ticks) => index === 0 || stageOf(players, tick) !== stageOf(players, ticks[index - 1]!),
  );
  return firsts.map((first, index) => ({
    first,
    last: (firsts[index + 1] ?? gate.timing.durationTicks + 1) - 1,
  }));
}
