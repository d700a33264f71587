import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { PLAYBACKS } from '../../core/frames/playbacks.ts';
import type { Gate, PlaybackName } from '../../core/gate/gate.ts';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { duration, movePlayhead, shownTick, usePlayhead } from '../state/playhead.ts';
import { useAppState } from '../state/registry.ts';
import { usePlaying } from '../state/use-playing.ts';
import { useGate } from '../state/work.ts';
import { Segmented, Select, type Choice } from '../ui/choices.tsx';
import { CommandButton } from './command-button.tsx';
import { MuteButton } from './mute-button.tsx';
import { TimelineRows } from './timeline-rows.tsx';
import './timeline.css';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((speed) => ({ value: String(speed), label: `${speed}×` }));
const VIEWS: Choice<PlaybackName | 'smooth'>[] = [
  { value: 'smooth', label: 'Smooth', hint: 'The motion as drawn, off the grid' },
  ...Object.values(PLAYBACKS).map(({ name, label, hint }) => ({ value: name, label, hint })),
];

export function Timeline(): ReactNode {
  const gate = useGate();
  return (
    gate && (
      <section className="timeline sequenced" aria-label="Timeline">
        <Controls gate={gate} />
        <TimelineRows gate={gate} />
      </section>
    )
  );
}

function Controls({ gate }: { readonly gate: Gate }): ReactNode {
  const isPlaying = usePlayhead((state) => state.isPlaying);
  const speed = usePlayhead((state) => state.speed);
  const shown = usePlayhead((state) => state.shown) ?? gate.playback;
  const ticks = useAppState(() => duration());
  usePlaying(usePlayhead, ticks, movePlayhead);
  return (
    <div className="row controls">
      <CommandButton command="toStart" />
      <CommandButton command="previousTick" />
      <CommandButton command="reverse" />
      <CommandButton command="play" look="primary" icon={isPlaying ? Pause : Play} />
      <CommandButton command="nextTick" />
      <CommandButton command="toEnd" />
      <Clock ticks={ticks} />
      <CommandButton command="loop" />
      <CommandButton command="pingPong" />
      <Select
        label="Speed"
        value={String(speed)}
        choices={SPEEDS}
        onChange={(value) => usePlayhead.setState({ speed: Number(value) })}
      />
      <CommandButton command="onionSkin" />
      <CommandButton command="sweep" />
      <MuteButton />
      <CommandButton command="recordGif" />
      <Segmented
        label="Playback shown"
        value={shown}
        choices={VIEWS}
        onChange={(view) => usePlayhead.setState({ shown: view === gate.playback ? null : view })}
      />
    </div>
  );
}

function Clock({ ticks }: { readonly ticks: number }): ReactNode {
  const tick = usePlayhead((state) => Math.floor(shownTick(state)));
  return (
    <p className="grow clip clock">
      <strong>{tick}</strong>
      <span className="muted">{` / ${ticks} · ${(tick / TICKS_PER_SECOND).toFixed(2)} s`}</span>
    </p>
  );
}
