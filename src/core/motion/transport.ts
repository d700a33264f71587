// How the timeline's playhead runs. It belongs to the editor: a server only ever opens or closes.

export type Repeat = 'once' | 'loop' | 'ping-pong';

export interface Transport {
  /** From closed. It has a fraction while it plays. */
  readonly tick: number;
  /** 1 opens, and -1 closes. */
  readonly direction: 1 | -1;
  readonly isPlaying: boolean;
}

/** When it repeats, the playhead rests at each end, or the last frame would never be seen. */
export const REST_TICKS = 8;

/** While it rests, the tick lies beyond the end. */
export function advance(
  { tick, direction }: Transport,
  ticks: number,
  duration: number,
  repeat: Repeat,
): Transport {
  const next = tick + ticks * direction;
  const [start, end] = direction === 1 ? [0, duration] : [duration, 0];
  const beyond = (next - end) * direction;
  if (beyond < (repeat === 'once' ? 0 : REST_TICKS)) return { tick: next, direction, isPlaying: true };
  if (repeat === 'once') return { tick: end, direction, isPlaying: false };
  if (repeat === 'loop') return { tick: start - REST_TICKS * direction, direction, isPlaying: true };
  return { tick: end, direction: direction === 1 ? -1 : 1, isPlaying: true };
}
