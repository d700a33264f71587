import { clamp } from 'es-toolkit';
import type { DOMAttributes, PointerEvent, ReactNode } from 'react';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import type { Tone } from './notices.ts';

export interface TrackSpan {
  readonly first: number;
  readonly last: number;
  readonly tone: Tone;
  readonly title: string;
}

interface TrackProps {
  readonly label: string;
  readonly duration: number;
  readonly tick: number;
  /** Drawn as notches. */
  readonly marks: readonly number[];
  /** Drawn as coloured bars. */
  readonly spans: readonly TrackSpan[];
  readonly onSeek: (tick: number) => void;
  /** Writes a tick on the ruler. */
  readonly format?: (tick: number) => string;
}

const MOST_LABELS = 12;
const MOST_MARKS = 200;
const LABEL_STEPS = [1, 2, 5, 10, 20, 40, 100, 200, 600, 1200, 6000];
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -TICKS_PER_SECOND,
  PageUp: TICKS_PER_SECOND,
};

/** A ruler of ticks with a playhead that can be dragged. */
export function Track({
  label,
  duration,
  tick,
  marks,
  spans,
  onSeek,
  format = String,
}: TrackProps): ReactNode {
  const at = (place: number): string => `${(place / duration) * 100}%`;
  const step = LABEL_STEPS.find((each) => duration / each <= MOST_LABELS) ?? duration;
  return (
    <div
      className="track"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={duration}
      aria-valuenow={Math.floor(tick)}
      onKeyDown={({ key }) => key in KEY_STEPS && onSeek(Math.floor(tick) + KEY_STEPS[key]!)}
    >
      <div {...scrubbing(duration, onSeek)}>
        {Array.from({ length: Math.floor(duration / step) + 1 }, (_, index) => (
          <span key={index} className="label" style={{ left: at(index * step) }}>
            {format(index * step)}
          </span>
        ))}
        {spans.map(({ first, last, tone, title }, index) => (
          <span
            key={index}
            className="span"
            data-tone={tone}
            title={title}
            style={{ left: at(first), width: at(Math.min(duration, last + 1) - first) }}
          />
        ))}
        {marks.length <= MOST_MARKS &&
          marks.map((mark) => <span key={mark} className="mark" style={{ left: at(mark) }} />)}
        <span className="playhead" style={{ left: at(tick) }} />
      </div>
    </div>
  );
}

/** Makes an element that is `duration` ticks wide move the playhead. */
export function scrubbing(
  duration: number,
  onSeek: (tick: number) => void,
): Pick<DOMAttributes<HTMLElement>, 'onPointerDown' | 'onPointerMove'> {
  const scrub = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    onSeek(clamp(Math.round(((clientX - left) / width) * duration), 0, duration));
  };
  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      scrub(event);
    },
    onPointerMove: (event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event),
  };
}
