import { memo, useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { cellKey } from '../../core/blocks/position.ts';
import { playedFrame, uncachedFrame } from '../../core/frames/frame.ts';
import { playedMove } from '../../core/frames/players.ts';
import { instantIn } from '../../core/frames/sequence.ts';
import { changeTicks, sweepOf, unlessTooLarge } from '../../core/frames/sweep.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { AT_OPEN, type Instant } from '../../core/gate/timing.ts';
import {
  isAtClosed,
  useChosenPlayback,
  useInstant,
  usePlayhead,
  useShownPlayback,
} from '../state/playhead.ts';
import { playedGates, shownStructure, useGates } from '../state/selected-gates.ts';
import { useGate } from '../state/work.ts';
import { Blocks, Highlight, HIGHLIGHTS } from '../viewport/scene-parts.tsx';
import { Gizmos, useIsDragging } from './gizmos.tsx';
import { MovingGate, useLifted } from './moving-gate.tsx';
import { PlayedCues } from './played-cues.tsx';
import { ProblemCells } from './problem-cells.tsx';

/** The least share of the travel between a skin and the gate. A swing's next frame differs by too few cells to see. */
const ONION_GAP = 1 / 8;
const MOST_LIFTED_AT_REST = 12;

export function MotionScene({ hasHandles = true }: { readonly hasHandles?: boolean }): ReactNode {
  const gate = useGate();
  const showsOnionSkin = usePlayhead((state) => state.showsOnionSkin);
  const showsSweep = usePlayhead((state) => state.showsSweep);
  const isDragging = useIsDragging();
  if (!gate) return null;
  return (
    <>
      <PlayedGates />
      <PlayedCues />
      {showsOnionSkin && <OnionSkin gate={gate} />}
      {showsSweep && <SweptVolume gate={gate} />}
      {isDragging && <Ghost gate={gate} at={AT_OPEN} />}
      <ProblemCells gate={gate} />
      {hasHandles && <Gizmos gate={gate} />}
    </>
  );
}

/** A large selection stays in the terrain until it moves, so that selecting it is quick. */
function PlayedGates(): ReactNode {
  const isClosed = usePlayhead(isAtClosed);
  const gates = useGates((work) =>
    isClosed && work.selected.length > MOST_LIFTED_AT_REST ? shownStructure(work) : playedGates(work),
  );
  const playback = useChosenPlayback();
  const frames = usePlayhead(
    useShallow((playhead) =>
      gates.map((gate) => playedFrame(gate, instantIn(gate, playhead, playback), playback)),
    ),
  );
  useLifted(
    gates,
    useMemo(() => frames.flatMap(({ blocks }) => blocks), [frames]),
  );
  return gates.map((gate) => <PlayedGate key={gate.id} gate={gate} />);
}

const PlayedGate = memo(function PlayedGate({ gate }: { readonly gate: Gate }): ReactNode {
  return <MovingGate gate={gate} at={useInstant(gate)} playback={usePlayhead((state) => state.shown)} />;
});

/** A frame before and one after the one that is shown. */
function OnionSkin({ gate }: { readonly gate: Gate }): ReactNode {
  const [{ way, tick }, playback] = [useInstant(gate), useShownPlayback(gate)];
  const starts = [0, ...changeTicks(gate, playback, way)];
  const index = starts.findLastIndex((start) => start <= tick);
  const end = playedMove(gate, way, playback).ticks;
  const gap = Math.round(end * ONION_GAP);
  const ticks = [
    Math.max(0, Math.min(starts[index - 1] ?? 0, Math.floor(tick) - gap)),
    Math.min(end, Math.max(starts[index + 1] ?? end, Math.floor(tick) + gap)),
  ];
  return ticks.map((each, side) => <Ghost key={side} gate={gate} at={{ way, tick: each }} />);
}

function Ghost({ gate, at: { way, tick } }: { readonly gate: Gate; readonly at: Instant }): ReactNode {
  const playback = useShownPlayback(gate);
  const shown = playedFrame(gate, useInstant(gate), playback);
  const blocks = useMemo(() => {
    const filled = new Set(shown.blocks.map(({ pos }) => cellKey(pos)));
    return uncachedFrame(gate, { way, tick }, playback).blocks.filter(({ pos }) => !filled.has(cellKey(pos)));
  }, [gate, way, tick, playback, shown]);
  return <Blocks blocks={blocks} isGhost />;
}

function SweptVolume({ gate }: { readonly gate: Gate }): ReactNode {
  const playback = useShownPlayback(gate);
  const cells = useMemo(
    () =>
      unlessTooLarge(
        () => [...sweepOf(gate, playback).path.positions()],
        () => [],
      ),
    [gate, playback],
  );
  return <Highlight cells={cells} style={HIGHLIGHTS.sweep} />;
}
