import { create } from 'zustand';
import type { Gate, PlaybackName } from '../../core/gate/gate.ts';
import type { Transport } from '../../core/motion/transport.ts';
import type { Playing } from './use-playing.ts';
import { currentGate } from './work.ts';

export interface Playhead extends Playing {
  /** Null follows the playback that the gate is meant for. */
  readonly shown: PlaybackName | 'smooth' | null;
  readonly showsOnionSkin: boolean;
  readonly showsSweep: boolean;
}

export const usePlayhead = create<Playhead>(() => ({
  tick: 0,
  direction: 1,
  isPlaying: false,
  repeat: 'once',
  speed: 1,
  shown: null,
  showsOnionSkin: false,
  showsSweep: false,
}));

export function duration(): number {
  return currentGate()?.timing.durationTicks ?? 0;
}

/** With its fraction. */
export function shownTick({ tick }: Pick<Transport, 'tick'> = usePlayhead.getState()): number {
  return Math.min(duration(), Math.max(0, tick));
}

export function useWholeTick({ timing }: Gate): number {
  return Math.min(
    timing.durationTicks,
    usePlayhead(({ tick }) => Math.max(0, Math.floor(tick))),
  );
}

/** The playback whose cells are shown. A smooth view has none, so marks and outlines use the gate's own. */
export function useShownPlayback(gate: Gate): PlaybackName {
  return usePlayhead(({ shown }) => (shown === 'smooth' ? null : shown)) ?? gate.playback;
}

export function seek(tick: number): void {
  usePlayhead.setState({ tick: shownTick({ tick }), isPlaying: false });
}

export function stepBy(ticks: number): void {
  seek(Math.floor(shownTick()) + ticks);
}

export function togglePlaying(direction: 1 | -1): void {
  const state = usePlayhead.getState();
  if (state.isPlaying && (direction === 1 || state.direction === -1)) return stepBy(0);
  const [start, end] = direction === 1 ? [0, duration()] : [duration(), 0];
  usePlayhead.setState({ tick: shownTick() === end ? start : shownTick(), direction, isPlaying: true });
}
