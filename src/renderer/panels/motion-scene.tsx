import { useMemo, type ReactNode } from 'react';
import { cellKey } from '../../core/blocks/position.ts';
import { frameAt } from '../../core/frames/frame.ts';
import { changeTicks, sweepOf, unlessTooLarge } from '../../core/frames/sweep.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { shownTick, usePlayhead, useShownPlayback, useWholeTick } from '../state/playhead.ts';
import { useGate } from '../state/work.ts';
import { Blocks, Highlight, HIGHLIGHTS } from '../viewport/scene-parts.tsx';
import { Gizmos, useIsDragging } from './gizmos.tsx';
import { MovingGate } from './moving-gate.tsx';
import { ProblemCells } from './problem-cells.tsx';

/** The least share of the travel between a skin and the gate. A swing's next frame differs by too few cells to see. */
const ONION_GAP = 1 / 8;

export function MotionScene(): ReactNode {
  const gate = useGate();
  const showsOnionSkin = usePlayhead((state) => state.showsOnionSkin);
  const showsSweep = usePlayhead((state) => state.showsSweep);
  const isDragging = useIsDragging();
  if (!gate) return null;
  return (
    <>
      <PlayedGate gate={gate} />
      {showsOnionSkin && <OnionSkin gate={gate} />}
      {showsSweep && <SweptVolume gate={gate} />}
      {isDragging && <Ghosts gate={gate} ticks={[gate.timing.durationTicks]} />}
      <ProblemCells gate={gate} />
      <Gizmos gate={gate} />
    </>
  );
}

function PlayedGate({ gate }: { readonly gate: Gate }): ReactNode {
  const shown = usePlayhead((state) => state.shown) ?? gate.playback;
  const tick = usePlayhead((state) => (shown === 'smooth' ? shownTick(state) : Math.floor(shownTick(state))));
  return <MovingGate gate={gate} tick={tick} playback={shown} />;
}

/** A frame before and one after the one that is shown. */
function OnionSkin({ gate }: { readonly gate: Gate }): ReactNode {
  const starts = [0, ...changeTicks(gate, useShownPlayback(gate))];
  const tick = useWholeTick(gate);
  const index = starts.findLastIndex((start) => start <= tick);
  const { durationTicks } = gate.timing;
  const gap = Math.round(durationTicks * ONION_GAP);
  const ticks = [
    Math.max(0, Math.min(starts[index - 1] ?? 0, tick - gap)),
    Math.min(durationTicks, Math.max(starts[index + 1] ?? durationTicks, tick + gap)),
  ];
  return <Ghosts gate={gate} ticks={ticks} />;
}

function Ghosts({ gate, ticks }: { readonly gate: Gate; readonly ticks: readonly number[] }): ReactNode {
  return ticks.map((tick) => <Ghost key={tick} gate={gate} tick={tick} />);
}

function Ghost({ gate, tick }: { readonly gate: Gate; readonly tick: number }): ReactNode {
  const playback = useShownPlayback(gate);
  const shown = frameAt(gate, useWholeTick(gate), playback);
  const blocks = useMemo(() => {
    const filled = new Set(shown.blocks.map(({ pos }) => cellKey(pos)));
    return frameAt(gate, tick, playback).blocks.filter(({ pos }) => !filled.has(cellKey(pos)));
  }, [gate, tick, playback, shown]);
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
