import { useEffect } from 'react';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { advance, type Repeat, type Transport } from '../../core/motion/transport.ts';

export interface Playing extends Transport {
  readonly repeat: Repeat;
  readonly speed: number;
}

interface PlayingStore {
  <T>(select: (state: Playing) => T): T;
  getState(): Playing;
}

/** After a stall the playhead goes on from where it was, and does not leap. */
export const LONGEST_FRAME_SECONDS = 0.25;

/** Moves a playhead on each frame, for as long as it plays and the component is shown. */
export function usePlaying(useStore: PlayingStore, duration: number, move: (to: Transport) => void): void {
  const isPlaying = useStore((state) => state.isPlaying);
  useEffect(() => {
    if (!isPlaying) return;
    let since = performance.now();
    let request = requestAnimationFrame(function onFrame() {
      const [now, state] = [performance.now(), useStore.getState()];
      if (!state.isPlaying) return;
      const seconds = Math.min(LONGEST_FRAME_SECONDS, (now - since) / 1000);
      move(advance(state, seconds * TICKS_PER_SECOND * state.speed, duration, state.repeat));
      since = now;
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [useStore, isPlaying, duration, move]);
}
