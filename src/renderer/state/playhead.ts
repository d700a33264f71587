import { clamp } from 'es-toolkit';
import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { instantIn, sequenceTicks } from '../../core/frames/sequence.ts';
import type { Gate, PlaybackName } from '../../core/gate/gate.ts';
import { otherWay, type Instant, type Way } from '../../core/gate/timing.ts';
import type { Transport } from '../../core/motion/transport.ts';
import { playedGates } from './selected-gates.ts';
import type { Playing } from './use-playing.ts';
import { currentWork } from './work.ts';

/** Its tick is on the clock of the played gates' sequence. */
export interface Playhead extends Playing {
  readonly way: Way;
  /** Null follows the playback that the gate is meant for. */
  readonly shown: PlaybackName | 'smooth' | null;
  readonly showsOnionSkin: boolean;
  readonly showsSweep: boolean;
}

export const usePlayhead = create<Playhead>(() => ({
  way: 'opening',
  tick: 0,
  direction: 1,
  isPlaying: false,
  repeat: 'once',
  speed: 1,
  shown: null,
  showsOnionSkin: false,
  showsSweep: false,
}));

export function duration(way: Way = usePlayhead.getState().way): number {
  return sequenceTicks(playedGates(currentWork()), way, shownPlayback());
}

/** Without one, each gate plays as it is meant to. */
function shownPlayback({ shown }: Playhead = usePlayhead.getState()): PlaybackName | undefined {
  return shown === 'smooth' ? undefined : (shown ?? undefined);
}

export function useChosenPlayback(): PlaybackName | undefined {
  return usePlayhead(shownPlayback);
}

/** With its fraction. */
export function shownTick({ tick }: Pick<Transport, 'tick'> = usePlayhead.getState()): number {
  return Math.min(duration(), Math.max(0, tick));
}

/** Where the playhead has a gate in its own move. Only a smooth view keeps the fraction of a tick. */
export function useInstant(gate: Gate): Instant {
  return usePlayhead(
    useShallow((playhead) => {
      const { way, tick } = instantIn(gate, playhead, shownPlayback(playhead));
      return { way, tick: playhead.shown === 'smooth' ? tick : Math.floor(tick) };
    }),
  );
}

/** The playback whose cells are shown. A smooth view has none, so marks and outlines use the gate's own. */
export function useShownPlayback(gate: Gate): PlaybackName {
  return useChosenPlayback() ?? gate.playback;
}

export function seek(tick: number, way: Way = usePlayhead.getState().way): void {
  usePlayhead.setState({ way, tick: clamp(tick, 0, duration(way)), isPlaying: false });
}

export function showClosed(): void {
  seek(0, 'opening');
}

export function isAtClosed({ way, tick, isPlaying }: Playhead): boolean {
  return way === 'opening' && tick <= 0 && !isPlaying;
}

/** Where a playhead would turn back, it plays the other way instead, since closing is a move of its own. */
export function movePlayhead(moved: Transport): void {
  const { way, direction } = usePlayhead.getState();
  usePlayhead.setState(moved.direction === direction ? moved : { way: otherWay(way), tick: 0, direction: 1 });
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
