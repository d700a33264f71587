// Two gates of a structure may share cells, so long as its sequence never has both there at once.
import { range } from 'es-toolkit';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, subtract, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { drawInstant, reelOf } from '../../frames/reel.ts';
import { departures, instantIn, sequenceTicks } from '../../frames/sequence.ts';
import { originOf, type Gate, type PlaybackName } from '../../gate/gate.ts';
import { otherWay, WAYS, type Instant } from '../../gate/timing.ts';

export interface Clash {
  /** On the sequence's clock. After a reversal, it is the tick on which the sequence was turned round. */
  readonly at: Instant;
  readonly isAfterReversal: boolean;
  /** In the first gate's coordinates. */
  readonly cells: BlockPos[];
}

/** A gate, and which of the shared cells it fills at an instant of its own move. */
interface Side {
  readonly gate: Gate;
  readonly fills: (at: Instant) => ReadonlySet<BlockPos>;
}

/** Plays the opening and the closing, and then each of them turned round on every tick. */
export function firstClash(
  gate: Gate,
  other: Gate,
  playback: PlaybackName,
  shared: readonly BlockPos[],
): Clash | undefined {
  const sides = [gate, other].map((each) =>
    sideOf(each, subtract(originOf(gate), originOf(each)), playback, shared),
  );
  const common = (instants: readonly Instant[]): BlockPos[] => {
    const [mine, theirs] = sides.map(({ fills }, index) => fills(instants[index]!));
    return theirs!.size === 0 ? [] : [...mine!].filter((pos) => theirs!.has(pos));
  };
  const clock = WAYS.flatMap((way) =>
    range(sequenceTicks([gate, other], way, playback) + 1).map((tick) => ({ way, tick })),
  );
  for (const isAfterReversal of [false, true]) {
    for (const at of clock) {
      const instants = sides.map((side) => instantIn(side.gate, at, playback));
      for (const pair of isAfterReversal ? turnedRound(sides, instants, playback) : [instants]) {
        const cells = common(pair);
        if (cells.length > 0) return { at, isAfterReversal, cells };
      }
    }
  }
  return undefined;
}

function sideOf(gate: Gate, shift: Vec3, playback: PlaybackName, shared: readonly BlockPos[]): Side {
  const [reel, byCell] = [reelOf(gate, playback), CellMap.of(shared, (pos) => add(pos, shift))];
  const filled = reel.frames.map((frame) => {
    const cells = new Set<BlockPos>();
    drawInstant(gate, playback, frame, (x, y, z) => {
      const pos = byCell.get(x, y, z);
      if (pos) cells.add(pos);
    });
    return cells;
  });
  return { gate, fills: (at) => filled[reel.numberAt(at)]! };
}

/** Where both gates are on each tick until both move again. From then on they are back in sequence. */
function* turnedRound(
  sides: readonly Side[],
  instants: readonly Instant[],
  playback: PlaybackName,
): Generator<Instant[]> {
  const way = otherWay(instants[0]!.way);
  const leaving = departures(
    sides.map(({ gate }, index) => ({ gate, at: instants[index]! })),
    way,
    playback,
  );
  const held = leaving[0]!.wait > leaving[1]!.wait ? 0 : 1;
  if (sides[held]!.fills(instants[held]!).size === 0) return;
  for (let elapsed = 1; elapsed <= leaving[held]!.wait; elapsed++)
    yield leaving.map(({ wait, tick }, index) =>
      elapsed > wait ? { way, tick: tick + elapsed - wait } : instants[index]!,
    );
}
