import { useEffect } from 'react';
import type { StoreApi } from 'zustand';
import type { Firing } from '../../core/cues/firings.ts';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { playCues } from '../actions/play-sounds.ts';
import { LONGEST_FRAME_SECONDS, type Playing } from '../state/use-playing.ts';

/** Whether a playhead came here by playing forward, and was not put here. */
export function hasPlayedOn(now: Playing, before: Playing, end: number): boolean {
  const ticks = now.tick - before.tick;
  const longestStep = LONGEST_FRAME_SECONDS * TICKS_PER_SECOND * now.speed;
  return (
    before.isPlaying &&
    (now.isPlaying || now.tick === end) &&
    now.direction === 1 &&
    ticks > 0 &&
    ticks <= longestStep + 1
  );
}

/** Plays the sounds that a playhead passes. */
export function useCueSounds(
  store: Pick<StoreApi<Playing>, 'subscribe'>,
  firings: readonly Firing[],
  end: number,
): void {
  useEffect(
    () =>
      store.subscribe((now, before) => {
        if (!hasPlayedOn(now, before, end)) return;
        const until = now.isPlaying ? now.tick : Infinity;
        playCues(firings.filter(({ tick }) => tick >= before.tick && tick < until).map(({ cue }) => cue));
      }),
    [store, firings, end],
  );
}
