// The plugin's other motions move each block by itself and floor its position, so blocks can merge.
import { memoize, once, partition, range } from 'es-toolkit';
import { nameOf, type BlockState } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, dot, type Vec3 } from '../../blocks/position.ts';
import type { Way } from '../../gate/timing.ts';
import type { Block, LeafPlayer, PutBlock } from '../leaf-player.ts';
import { angleAt, frameOn, hingeOf, type LoadedDoor } from './loaded-door.ts';
import { patchedRest, type Landing } from './patched-rest.ts';
import { pathsOf, type Paths } from './paths.ts';
import { knkStateTurner } from './rotation.ts';

/** The blocks that want one cell. */
export interface Meeting {
  readonly at: Vec3;
  /** The one that has it comes first. */
  readonly blocks: readonly Block[];
}

/** A cell on the way. It is kept by the first block to come, or by a later one of that material. */
interface Claim {
  readonly at: Vec3;
  block: Block;
  /** All that came, if there were several. */
  all?: Block[];
}

/** A block of the frame that a move starts from, which the first update does not take up. */
interface Leftover extends Landing {
  /** It stays until one of its own material is placed on it, or else until the move ends. */
  readonly untilTick: number;
}

/** The two resting frames, which differ from those that an update draws at either end. */
const [CLOSED, OPEN] = [-1, Infinity];

export class BlockwiseDoor {
  readonly #door: LoadedDoor;
  readonly #duration: number;
  readonly #paths = once((): Paths => pathsOf(this.#door));
  readonly #leftovers = memoize((way: Way): Leftover[] => this.#findLeftovers(way));

  constructor(door: LoadedDoor) {
    this.#door = door;
    this.#duration = door.body.animationDurationTicks;
  }

  player(way: Way): LeafPlayer {
    const leftAt = (tick: number): Leftover[] =>
      this.#leftovers(way).filter(({ untilTick }) => tick < untilTick);
    const frameShown = (tick: number): number => {
      const frame = frameOn(this.#door, way, tick);
      if (frame === 0 || frame === this.#duration) return frame === 0 ? CLOSED : OPEN;
      // What shows is the last update, so a closing door lags above its frame.
      const { animationTickRate: rate } = this.#door.body;
      return Math.min(this.#duration, rate * (way === 'opening' ? Math.floor : Math.ceil)(frame / rate));
    };
    const draw = (tick: number, put: PutBlock): void => {
      const frame = frameShown(tick);
      if (frame === CLOSED || frame === OPEN) return this.#putResting(frame === OPEN, put);
      const left = leftAt(tick);
      const taken = CellMap.of(left, ({ at }) => at);
      const turn = this.#turnerAt(frame);
      for (const { at, block } of this.#claimsAt(frame).values())
        if (left.length === 0 || !taken.at(at)) put(at[0], at[1], at[2], turn(block.state));
      if (left.length > 0) this.#putResting(way === 'closing', put, left);
    };
    const stage = (tick: number): number => {
      const frame = frameShown(tick);
      // The fraction tells apart frames with more or fewer leftovers.
      return frame === CLOSED || frame === OPEN ? frame : frame + 1 - 1 / (1 + leftAt(tick).length);
    };
    return { stage, draw };
  }

  /** Each update before the last, with the cells that several of the door's blocks want on it. */
  *updates(way: Way): Generator<{ readonly tick: number; readonly meetings: Meeting[] }> {
    for (const tick of this.#updateTicks(way)) {
      const claims = this.#claimsAt(frameOn(this.#door, way, tick));
      const meetings = claims.values().flatMap(({ at, all }) => (all ? [{ at, blocks: all }] : []));
      for (const { at, block, untilTick } of this.#leftovers(way)) {
        const claim = tick < untilTick && claims.at(at);
        if (claim) meetings.push({ at, blocks: [block, claim.block] });
      }
      yield { tick, meetings };
    }
  }

  #updateTicks(way: Way): number[] {
    const isDue = (tick: number): boolean =>
      frameOn(this.#door, way, tick) % this.#door.body.animationTickRate === 0;
    return range(this.#duration).filter((tick) => tick === 0 || isDue(tick));
  }

  #claimsAt(frame: number): CellMap<Claim> {
    const claims = new CellMap<Claim>(this.#door.anchor);
    const positionOf = this.#paths().at(frame / this.#duration);
    this.#paths().blocks.forEach((block, index) => {
      const point = positionOf(index);
      if (!point) return;
      const at: Vec3 = [Math.floor(point[0]) | 0, Math.floor(point[1]) | 0, Math.floor(point[2]) | 0];
      const claim = claims.at(at);
      if (!claim) return claims.set(at[0], at[1], at[2], { at, block });
      (claim.all ??= [claim.block]).push(block);
      if (isOneMaterial(claim.block, block)) claim.block = block;
    });
    return claims;
  }

  /** Resting frames are forced, so the last block in a cell wins. */
  #resting(isOpen: boolean): Landing[] {
    const { body, anchor, u, closed, opened } = this.#door;
    const frame = isOpen ? this.#duration : 0;
    if (opened.length > 0)
      return (isOpen ? opened : closed).map((block) => ({ at: add(anchor, block.at), block }));
    if (body.motionType === 'ROTATION' && dot(u, u) > 1)
      return patchedRest(this.#door, angleAt(this.#door, frame));
    return this.#claimsAt(frame)
      .values()
      .map(({ at, block, all }) => ({ at, block: all?.at(-1) ?? block }));
  }

  #putResting(isOpen: boolean, put: PutBlock, landings: readonly Landing[] = this.#resting(isOpen)): void {
    // An open pose is stored as it stands.
    const turn = this.#turnerAt(isOpen && this.#door.opened.length === 0 ? this.#duration : 0);
    for (const { at, block } of landings) put(at[0], at[1], at[2], turn(block.state));
  }

  #turnerAt(frame: number): (state: BlockState) => BlockState {
    const door = this.#door;
    return door.body.motionType === 'ROTATION'
      ? knkStateTurner(hingeOf(door), angleAt(door, frame))
      : (state) => state;
  }

  /** An update clears only what the one before it placed. */
  #findLeftovers(way: Way): Leftover[] {
    const leftovers: Leftover[] = [];
    let standing = this.#resting(way === 'closing');
    for (const tick of this.#updateTicks(way)) {
      if (standing.length === 0) break;
      const claims = this.#claimsAt(frameOn(this.#door, way, tick));
      const [takenUp, left] = partition(standing, ({ at, block }) => {
        // In the plugin's own frames, the patch of a closed door is gone once it moves.
        if (way === 'opening' && tick > 0) return true;
        const claim = claims.at(at);
        return claim !== undefined && (claim.all ?? [claim.block]).some((each) => isOneMaterial(each, block));
      });
      if (tick > 0) leftovers.push(...takenUp.map((landing) => ({ ...landing, untilTick: tick })));
      standing = left;
    }
    return leftovers.concat(standing.map((landing) => ({ ...landing, untilTick: Infinity })));
  }
}

export function isOneMaterial(a: Pick<Block, 'state'>, b: Pick<Block, 'state'>): boolean {
  return a.state === b.state || nameOf(a.state) === nameOf(b.state);
}
