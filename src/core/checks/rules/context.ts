// The check rules that hold in every playback, one to a file. Each takes the `CheckContext` below and gives reports.
// The context holds what several rules need, so that it is worked out once.
import { cellAt, isKnown, type BlockSource, type Unknown } from '../../blocks/block-source.ts';
import { isAir, type BlockState } from '../../blocks/block-state.ts';
import { add, subtract } from '../../blocks/position.ts';
import { isReplaceable } from '../../blocks/replaceable.ts';
import { withAir } from '../../blocks/with-air.ts';
import { isSameMaterial, standingOf, withoutGate, type Standing } from '../../design/standing.ts';
import type { Report } from '../../findings/finding.ts';
import { areInSequence, mayCollide } from '../../findings/neighbours.ts';
import { Tally } from '../../findings/tally.ts';
import { frameAt } from '../../frames/frame.ts';
import { PLAYBACKS } from '../../frames/playbacks.ts';
import { playersOf } from '../../frames/players.ts';
import { sweepOf } from '../../frames/sweep.ts';
import { originOf, type Gate, type PlaybackName } from '../../gate/gate.ts';
import { placedBlocks } from '../../gate/leaf.ts';
import { surroundingsSource } from '../../gate/surroundings.ts';
import { WAYS } from '../../gate/timing.ts';
import type { Playback, PlayedGate } from '../../motion/playback.ts';
import type { SweptCell } from '../../motion/swept-path.ts';

export interface CheckOptions {
  /** By default the gate's own. */
  readonly playback?: PlaybackName | undefined;
  /** The world as it is now. Without one, and where it has not loaded, the stored surroundings stand in. */
  readonly world?: BlockSource | undefined;
  /** Any other gates. The gate itself and those of other worlds are passed over. */
  readonly neighbours?: readonly Gate[] | undefined;
}

export interface Encounter extends SweptCell {
  readonly found: BlockState;
}

export interface CheckContext extends PlayedGate {
  readonly playback: Playback;
  readonly world: { readonly blocks: BlockSource; readonly standing: Standing } | undefined;
  /** What stands around the gate, without the gate. */
  readonly around: BlockSource;

  /** The swept cells that are not plain air, by what the gate does there, in order of arrival. */
  readonly met: Record<'jams' | 'erases wall' | 'erases', Tally<Encounter>> & {
    readonly 'leaves world': Tally;
    readonly unknown: Map<Unknown, Tally>;
  };
}

export type Rule = (context: CheckContext) => Iterable<Report>;

export function contextOf(gate: Gate, options: CheckOptions): CheckContext {
  const playback = PLAYBACKS[options.playback ?? gate.playback];
  const sweep = sweepOf(gate, playback.name);
  const world = options.world && { blocks: options.world, standing: standingOf(gate, options.world) };
  const stored = surroundingsSource(gate.surroundings);
  const neighbours = options.neighbours ?? [];
  const around = withoutMates(
    world ? backedBy(withoutGate(gate, world.blocks, world.standing), stored) : stored,
    gate,
    neighbours.filter((other) => areInSequence(gate, other, playback.name) && mayCollide(gate, other)),
  );
  const closed = gate.leaves.flatMap(placedBlocks);

  const { min = -Infinity, max = Infinity } = gate.source.height ?? {};
  const met: CheckContext['met'] = {
    jams: new Tally(),
    'erases wall': new Tally(),
    erases: new Tally(),
    'leaves world': new Tally(),
    unknown: new Map(),
  };
  for (const cell of sweep.path) {
    const [x, y, z] = cell.pos;
    const found = around.blockAt(x, y, z);
    if (y < min || y > max) met['leaves world'].add(cell);
    else if (!isKnown(found)) {
      // The gate's own closed cells need no world to vouch for them.
      if (cell.first === 0) continue;
      if (!met.unknown.has(found)) met.unknown.set(found, new Tally());
      met.unknown.get(found)!.add(cell);
    } else if (!isAir(found)) {
      const isErased = playback.erasesOwnMaterial && isSameMaterial(found, cell.state);
      met[isReplaceable(found) ? 'erases' : isErased ? 'erases wall' : 'jams'].add({ found, ...cell }, found);
    }
  }
  return {
    gate,
    playback,
    neighbours,
    world,
    around,
    closed,
    sweep,
    met,
    players: playersOf(gate, playback.name),
    frameAt: (tick) => frameAt(gate, tick, playback.name),
  };
}

function backedBy(world: BlockSource, stored: BlockSource): BlockSource {
  return {
    blockAt(x, y, z) {
      const cell = world.blockAt(x, y, z);
      const remembered = cell === 'not-loaded' ? stored.blockAt(x, y, z) : cell;
      return isKnown(remembered) ? remembered : cell;
    },
    contentsAt: (x, y, z) => world.contentsAt?.(x, y, z),
  };
}

/** The other gates of a sequence stand in this one's surroundings, but they move, and `gates-collide` follows them. */
function withoutMates(around: BlockSource, gate: Gate, mates: readonly Gate[]): BlockSource {
  const cells = mates.flatMap((mate) =>
    WAYS.flatMap((way) => frameAt(mate, 0, 'solid', way).blocks)
      .map(({ pos, state }) => ({ pos: add(pos, subtract(originOf(mate), originOf(gate))), state }))
      .filter(({ pos, state }) => isSameMaterial(cellAt(around, pos), state)),
  );
  return cells.length > 0
    ? withAir(
        around,
        cells.map(({ pos }) => pos),
      )
    : around;
}
