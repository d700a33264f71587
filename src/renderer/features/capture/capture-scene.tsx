import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { equals, type BlockPos } from '../../../core/blocks/position.ts';
import { inferCapture, type Inference } from '../../../core/capture/infer/infer.ts';
import type { Scanned } from '../../../core/capture/scan/run-scan.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { MotionScene } from '../../panels/motion-scene.tsx';
import { usePlayhead } from '../../state/playhead.ts';
import { useWork } from '../../state/work.ts';
import { useEditedWorld, useWorld } from '../../state/world.ts';
import { useBlockClick, useHover } from '../../viewport/pointer.ts';
import { Highlight, HIGHLIGHTS } from '../../viewport/scene-parts.tsx';
import { useView } from '../../viewport/view-state.ts';
import { addGridPoint, captureAt, changeCapture, toggleBlock } from './capture-actions.ts';
import { useScanned, useWizard } from './wizard-state.ts';

const GRID_PROMPTS = [
  'Click the anchor: a bottom corner of the gate',
  'Click the other end of its width',
  'Click the other end of its height',
];

export function CaptureScene(): ReactNode {
  const scanned = useScanned();
  const hasGate = useWork(({ selected }) => selected.length > 0);
  const isScrubbed = usePlayhead(({ tick, isPlaying }) => tick > 0 || isPlaying);
  const { step, method } = useWizard();
  const hasWorld = useEditedWorld() !== null;
  if (hasGate && (!hasWorld || (scanned && (isScrubbed || step !== 'Blocks')))) return <MotionScene />;
  if (scanned) return <Selected scanned={scanned} />;
  return method === 'flood' ? <FloodPicker /> : <GridPicker />;
}

function FloodPicker(): ReactNode {
  const source = useEditedWorld();
  const isLoading = useWorld(({ world }) => world?.loader.isBusy);
  const isEmpty = useView((view) => view.isEmpty && !view.isMeshing) && !isLoading;
  const hovered = useDeferredValue(useHover(({ hit }) => hit?.pos));
  const inference = useMemo(
    () => (source && hovered ? inferCapture(source, hovered) : null),
    [source, hovered],
  );
  const cells = useMemo(() => (inference?.scanned.problem ? [] : cellsOf(inference?.scanned)), [inference]);
  useBlockClick(({ pos }, { button }) => button === 0 && captureAt(pos));
  return (
    <>
      <Highlight cells={cells} style={HIGHLIGHTS.preview} />
      <p className="prompt">
        {inference && cells.length > 0
          ? describe(inference)
          : isEmpty
            ? 'There are no blocks around here. The map (M) shows where the land is'
            : 'Click any block of a gate'}
      </p>
    </>
  );
}

function describe({ type, scanned }: Inference): string {
  return `Click to select ${count(scanned.blocks.length, 'block')} · ${GATE_TYPE_LABELS[type]}`;
}

function GridPicker(): ReactNode {
  const points = useWizard((state) => state.points);
  useBlockClick(({ pos }, { button }) => button === 0 && addGridPoint(pos));
  return (
    <>
      <Highlight cells={points} style={HIGHLIGHTS.selection} />
      <p className="prompt">{GRID_PROMPTS[points.length]}</p>
    </>
  );
}

function Selected({ scanned }: { readonly scanned: Scanned }): ReactNode {
  const capture = useWork(({ wizard }) => wizard?.capture);
  const cells = useMemo(() => cellsOf(scanned), [scanned]);
  const { problem } = scanned;
  useBlockClick((hit, { button, shiftKey }) => {
    if (button !== 0 || !capture) return;
    const { pos } = hit;
    const isSelected = cells.some((cell) => equals(cell, pos));
    const { scan } = capture;
    if (shiftKey && scan.mode === 'flood')
      return changeCapture('Add a seed', { scan: { ...scan, seeds: [...scan.seeds, pos], only: [] } });
    if (isSelected || !problem) return toggleBlock(capture, pos, isSelected);
    return scan.mode === 'flood' ? captureAt(pos) : undefined;
  });
  return (
    <>
      <Highlight cells={cells} style={HIGHLIGHTS.selection} />
      {problem && <Highlight cells={problem.cells} style={HIGHLIGHTS.error} />}
      <p className="prompt">
        {problem
          ? 'Change the scan, or press Esc to start over'
          : 'Click a block to add or remove it · Space plays · Esc starts over'}
      </p>
    </>
  );
}

function cellsOf(scanned: Scanned | undefined): BlockPos[] {
  return scanned?.blocks.map(({ pos }) => pos) ?? [];
}
