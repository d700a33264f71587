// The sounds and particles of the gates on the timeline.
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { firingsOf } from '../../core/cues/firings.ts';
import { sequenceTicks } from '../../core/frames/sequence.ts';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { isAtClosed, useChosenPlayback, usePlayhead } from '../state/playhead.ts';
import { playedGates, useGates } from '../state/selected-gates.ts';
import { LONGEST_LIFE_TICKS } from '../viewport/particles.ts';
import { CueParticles } from './cue-particles.tsx';
import { hasPlayedOn, useCueSounds } from './cue-sounds.ts';

export function PlayedCues(): ReactNode {
  const [gates, playback] = [useGates(playedGates), useChosenPlayback()];
  const way = usePlayhead((playhead) => playhead.way);
  const firings = useMemo(
    () => gates.flatMap((gate) => firingsOf(gate, way, playback)),
    [gates, way, playback],
  );
  const end = useMemo(() => sequenceTicks(gates, way, playback), [gates, way, playback]);
  useCueSounds(usePlayhead, firings, end);
  // A closed gate at rest has not been set off yet.
  const tick = usePlayhead((playhead) => (isAtClosed(playhead) ? -1 : playhead.tick));
  return <CueParticles firings={firings} tick={tick + useTicksSinceEnd(end)} />;
}

/** The playhead stops on the last tick, but the dust that is raised there must still settle. */
function useTicksSinceEnd(end: number): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    let request = 0;
    const unsubscribe = usePlayhead.subscribe((now, before) => {
      if (now.tick === before.tick && now.way === before.way) return;
      cancelAnimationFrame(request);
      setTicks(0);
      if (now.isPlaying || !hasPlayedOn(now, before, end)) return;
      const endedAt = performance.now();
      request = requestAnimationFrame(function onFrame() {
        const since = ((performance.now() - endedAt) / 1000) * TICKS_PER_SECOND * now.speed;
        setTicks(since);
        if (since < LONGEST_LIFE_TICKS) request = requestAnimationFrame(onFrame);
      });
    });
    return () => {
      unsubscribe();
      cancelAnimationFrame(request);
      setTicks(0);
    };
  }, [end]);
  return ticks;
}
