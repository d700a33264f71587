import { TICKS_PER_SECOND } from '../../../core/gate/timing.ts';
import type { Shot } from '../../actions/film.ts';
import { recordGif } from '../../actions/record-gif.tsx';
import { currentRecording, currentScenario, useStage } from './scenario-state.ts';

const AFTER_LAST_EVENT_TICKS = 2 * TICKS_PER_SECOND;

export function recordRehearsal(): Promise<void> {
  useStage.setState({ isPlaying: false });
  const { tick: before, speed } = useStage.getState();
  const [{ name, gates }, { events, lastTick }] = [currentScenario(), currentRecording()];
  const show = (tick: number): void => useStage.setState({ tick });
  const all: Shot = { from: 0, to: lastTick, show };
  const eventful = { ...all, to: Math.min(lastTick, (events.at(-1)?.tick ?? 0) + AFTER_LAST_EVENT_TICKS) };
  return recordGif({
    name,
    gates: gates.map(({ gate }) => gate),
    ranges: { 'Up to the last event': [eventful], 'The whole rehearsal': [all] },
    clock: all,
    speed,
    labels: '.game-label, .name-tag',
    restore: () => show(before),
  });
}
