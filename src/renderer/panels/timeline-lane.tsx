// One gate's move as a bar. Dragging the bar delays it, dragging its end stretches it, and its cues lie on it.
import { clamp } from 'es-toolkit';
import { Sparkles, Volume2 } from 'lucide-react';
import { useDeferredValue, type ReactNode } from 'react';
import { count } from '../../core/base/text.ts';
import { shortName } from '../../core/cues/names.ts';
import { playedMove } from '../../core/frames/players.ts';
import { changeTicks } from '../../core/frames/sweep.ts';
import type { Gate, PlaybackName } from '../../core/gate/gate.ts';
import { asPlayed, targetOf } from '../../core/gate/targets.ts';
import { MAX_DURATION_TICKS, moveOf, type Move, type Way } from '../../core/gate/timing.ts';
import { cueShareAt, cueTicks } from '../../core/motion/cue-ticks.ts';
import { ease } from '../../core/motion/easing.ts';
import {
  changeCue,
  chooseCue,
  removeCue,
  replaceGate,
  useChosenCue,
  withPlayedMove,
} from '../actions/timing-actions.ts';
import { seek, shownTick, usePlayhead, useShownPlayback } from '../state/playhead.ts';
import { attempt } from '../ui/notices.ts';
import { scrubbing } from '../ui/track.tsx';
import { useTickDrag } from '../ui/use-tick-drag.ts';

/** More redraws than this would show as a solid block. */
const MOST_REDRAWS = 120;
const CURVE_POINTS = 48;
const CUE_PIXELS = 17;

interface LaneProps {
  readonly gate: Gate;
  readonly others: readonly Gate[];
  readonly way: Way;
  /** How many ticks it is wide. */
  readonly span: number;
  readonly onDraggingChange: (isDragging: boolean) => void;
}

const percent = (share: number): string => `${share * 100}%`;

export function Lane(props: LaneProps): ReactNode {
  const { gate, others, way, span, onDraggingChange } = props;
  const playback = useShownPlayback(gate);
  const { delay, ticks, easing } = playedMove(gate, way, playback);
  const edges = (): number[] => [
    0,
    ...others.map((other) => playedMove(other, way)).flatMap((move) => [move.delay, move.delay + move.ticks]),
  ];
  const set = (label: string, change: Partial<Move>, gesture?: object): void =>
    replaceGate(label, withPlayedMove(gate, way, change), gesture);
  const delaying = useTickDrag(span, {
    value: delay,
    stops: () => edges().flatMap((edge) => [edge, edge - ticks]),
    onChange: (value, gesture) =>
      set('Delay a gate', { delay: clamp(value, 0, MAX_DURATION_TICKS) }, gesture),
    onDraggingChange,
  });
  const stretching = useTickDrag(span, {
    value: ticks,
    stops: () => edges().map((edge) => edge - delay),
    onChange: (value, gesture) =>
      set('Set the duration', { ticks: clamp(value, 1, MAX_DURATION_TICKS) }, gesture),
    onDraggingChange,
  });
  const canWait = !targetOf(gate, playback).ignores.includes('delays');
  const slider = { role: 'slider', tabIndex: 0, 'aria-valuemax': MAX_DURATION_TICKS };
  return (
    <div className="lane" {...scrubbing(span, seek)}>
      <div className="move" style={{ left: percent(delay / span), width: percent(ticks / span) }}>
        <div
          className="move-bar"
          title={`${canWait ? `From tick ${delay}, for` : 'For'} ${count(ticks, 'tick')}. Each notch is a tick on which blocks move.`}
          {...(canWait && {
            ...slider,
            ...delaying,
            'aria-label': `Delay of ${gate.name}`,
            'aria-valuenow': delay,
          })}
        >
          <BarPicture gate={gate} way={way} playback={playback} ticks={ticks} easing={easing} />
        </div>
        <div
          className="end"
          aria-label={`Duration of ${gate.name}`}
          aria-valuenow={ticks}
          {...slider}
          {...stretching}
        />
        {asPlayed(gate, playback).cues?.map(
          (cue, index) => cue.way === way && <CueMarker key={index} {...props} index={index} />,
        )}
      </div>
      <PlayheadLine span={span} />
    </div>
  );
}

function PlayheadLine({ span }: { readonly span: number }): ReactNode {
  return <span className="playhead" style={{ left: percent(usePlayhead(shownTick) / span) }} />;
}

/** How far open it is over time, and a notch for each tick on which blocks move. */
function BarPicture({
  gate,
  way,
  playback,
  ticks,
  easing,
}: Pick<LaneProps, 'gate' | 'way'> &
  Pick<Move, 'ticks' | 'easing'> & { readonly playback: PlaybackName }): ReactNode {
  // During a drag, the bar is drawn first and its frames are worked out when there is time.
  const settled = useDeferredValue(gate);
  const redraws = settled === gate ? changeTicks(gate, playback, way) : [];
  const heights = Array.from({ length: CURVE_POINTS + 1 }, (_, step) => {
    const done = ease(easing, step / CURVE_POINTS);
    return `${step / CURVE_POINTS},${way === 'opening' ? 1 - done : done}`;
  });
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden>
      <polygon points={`0,1 ${heights.join(' ')} 1,1`} />
      {redraws.length <= MOST_REDRAWS && (
        <path d={redraws.map((tick) => `M${tick / ticks} 1v-.22`).join('')} />
      )}
    </svg>
  );
}

function CueMarker({
  gate,
  way,
  span,
  index,
  onDraggingChange,
}: LaneProps & { readonly index: number }): ReactNode {
  const cue = gate.cues![index]!;
  const { ticks } = moveOf(gate.timing, way);
  const [first, ...repeats] = cueTicks(gate.timing, cue) as [number, ...number[]];
  const isChosen = useChosenCue((chosen) => chosen?.gateId === gate.id && chosen.index === index);
  const dragging = useTickDrag(span, {
    value: first,
    stops: () => [0, ticks],
    onChange: (tick, gesture) =>
      changeCue(
        'Move a cue',
        gate,
        index,
        { at: cueShareAt(gate.timing, way, clamp(tick, 0, ticks)) },
        gesture,
      ),
    onDraggingChange,
  });
  // Cues on one tick stand side by side.
  const rank = gate
    .cues!.slice(0, index)
    .filter((other) => other.way === way && cueTicks(gate.timing, other)[0] === first).length;
  const Icon = cue.kind === 'sound' ? Volume2 : Sparkles;
  const name = shortName(cue.id);
  return (
    <>
      {repeats.length <= MOST_REDRAWS &&
        repeats.map((tick) => <span key={tick} className="repeat" style={{ left: percent(tick / ticks) }} />)}
      <span
        className="cue"
        role="slider"
        tabIndex={0}
        title={name}
        aria-label={`Cue ${name}`}
        aria-valuemax={ticks}
        aria-valuenow={first}
        aria-current={isChosen}
        style={{ left: percent(first / ticks), marginLeft: rank * CUE_PIXELS * (first > ticks / 2 ? -1 : 1) }}
        {...dragging}
        onFocus={() => void attempt(() => chooseCue(gate, index))}
        onKeyUp={({ key }) => key === 'Delete' && removeCue(gate, index)}
      >
        <Icon />
      </span>
    </>
  );
}
