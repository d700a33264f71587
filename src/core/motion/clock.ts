// From ticks to progress. Ticks count from the start of a move, and progress runs from 0, closed, to 1, open.
import { moveOf, type Move, type Timing, type Way } from '../gate/timing.ts';
import { ease, furthestEased } from './easing.ts';

/** Well above rounding error, and well below anything that moves a block. */
const GRAIN = 2 ** -30;

/** At any fraction of a tick. */
export function progressAt(timing: Timing, way: Way, tick: number): number {
  const { ticks, easing } = moveOf(timing, way);
  const done = ease(easing, tick / ticks);
  return way === 'opening' ? done : 1 - done;
}

/** A share of a distance or an angle, without the rounding error that would decide a result halfway between cells. */
export function partOf(whole: number, progress: number): number {
  return Math.round((whole * progress) / GRAIN) * GRAIN + 0;
}

/** The tick whose frame shows at `tick`, counted from closed. Blocks move on every n-th tick and on the last. */
function frameTick(
  { durationTicks, tickRate }: Pick<Timing, 'durationTicks' | 'tickRate'>,
  tick: number,
): number {
  if (tick >= durationTicks) return durationTicks;
  return tick > 0 ? tick - (tick % tickRate) : 0;
}

/** The progress whose frame shows at a tick. The tick rate counts from closed both ways. */
export function drawnProgress(timing: Timing, way: Way, tick: number): number {
  if (way === 'opening') return progressAt(timing, way, frameTick(timing, Math.floor(tick)));
  const { ticks } = moveOf(timing, way);
  return progressAt(
    timing,
    way,
    ticks - frameTick({ ...timing, durationTicks: ticks }, ticks - Math.floor(tick)),
  );
}

/** The first tick by which this share of a move has been done. */
export function tickReaching({ ticks, easing }: Move, done: number): number {
  let [low, high] = [0, ticks];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (furthestEased(easing, middle / ticks) >= done - GRAIN) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where a gate that turns round joins its new way: the tick before the first one that takes it further. */
export function joiningTick(timing: Timing, way: Way, progress: number): number {
  const [move, done] = [moveOf(timing, way), way === 'opening' ? progress : 1 - progress];
  if (done <= 0 || done >= 1) return done <= 0 ? 0 : move.ticks;
  return tickReaching(move, done + 2 * GRAIN) - 1;
}
