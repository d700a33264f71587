import { uniqBy } from 'es-toolkit';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { cellKey, equals, type BlockPos } from '../../../core/blocks/position.ts';
import { inferCapture, type Inference } from '../../../core/capture/infer/infer.ts';
import { capturedPose } from '../../../core/capture/rig.ts';
import { gridThrough } from '../../../core/capture/scan/grid.ts';
import type { Scanned } from '../../../core/capture/scan/run-scan.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { isRigged } from '../../../core/gate/rigging.ts';
import { gateAt } from '../../actions/known-gates.ts';
import { MotionScene } from '../../panels/motion-scene.tsx';
import { isAtClosed, usePlayhead } from '../../state/playhead.ts';
import { useGate, useWork } from '../../state/work.ts';
import { useEditedWorld, useWorld } from '../../state/world.ts';
import { useBlockClick, useHover } from '../../viewport/pointer.ts';
import { Highlight, HIGHLIGHTS } from '../../viewport/scene-parts.tsx';
import { useView } from '../../viewport/view-state.ts';
import { viewport } from '../../viewport/viewport.ts';
import { addGridPoint, captureAt, changeCapture, toggleBlock } from './capture-actions.ts';
import { GridLines } from './grid-lines.tsx';
import { useScanned, useWizard } from './wizard-state.ts';

const GRID_PROMPTS = ['Click a corner of the gate', 'Click another corner', 'Click a third corner'];

export function CaptureScene(): ReactNode {
  const scanned = useScanned();
  const hasGate = useWork(({ selected }) => selected.length > 0);
  const isScrubbed = !usePlayhead(isAtClosed);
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
  const saved = useMemo(() => hovered && gateAt(hovered), [hovered]);
  useBlockClick(({ pos }, { button, shiftKey }) => button === 0 && captureAt(pos, { isAnew: shiftKey }));
  let prompt = 'Click any block of a gate';
  if (saved) prompt = `Click to open “${saved.name}” · Shift-click captures it again`;
  else if (inference && cells.length > 0) prompt = describe(inference);
  else if (isEmpty) prompt = 'There are no blocks around here. The map (M) shows where the land is';
  return (
    <>
      <Highlight cells={cells} style={HIGHLIGHTS.preview} />
      <p className="prompt">{prompt}</p>
    </>
  );
}

function describe({ type, scanned }: Inference): string {
  return `Click to select ${count(scanned.blocks.length, 'block')} · ${GATE_TYPE_LABELS[type]}`;
}

function GridPicker(): ReactNode {
  const points = useWizard((state) => state.points);
  const hovered = useHover(({ hit }) => hit?.pos);
  const [first, second] = points;
  const grid =
    first && second && hovered && gridThrough([first, second, hovered], viewport.rig.pose.position);
  useBlockClick(({ pos }, { button }) => button === 0 && addGridPoint(pos));
  return (
    <>
      <Highlight cells={points} style={HIGHLIGHTS.selection} />
      {grid && <GridLines scan={grid} />}
      <p className="prompt">{GRID_PROMPTS[points.length]}</p>
    </>
  );
}

function Selected({ scanned }: { readonly scanned: Scanned }): ReactNode {
  const capture = useWork(({ wizard }) => wizard?.capture);
  const gate = useGate();
  // With the ropes and whatever hangs on it, which a click takes out like any other block.
  const cells = useMemo(
    () =>
      uniqBy(
        [
          ...cellsOf(scanned),
          ...(gate?.leaves.some(isRigged) ? capturedPose(gate) : []).map(({ pos }) => pos),
        ],
        cellKey,
      ),
    [scanned, gate],
  );
  const { problem } = scanned;
  useBlockClick((hit, { button, shiftKey }) => {
    if (button !== 0 || !capture) return;
    const { pos } = hit;
    const isSelected = cells.some((cell) => equals(cell, pos));
    const { scan } = capture;
    if (shiftKey && scan.mode === 'flood')
      return changeCapture('Add a start', {
        scan: { ...scan, seeds: [...scan.seeds, pos], only: [], bounds: undefined },
      });
    if (isSelected || !problem) return toggleBlock(capture, pos, isSelected);
    return scan.mode === 'flood' ? captureAt(pos) : undefined;
  });
  return (
    <>
      <Highlight cells={cells} style={HIGHLIGHTS.selection} />
      {capture?.scan.mode === 'grid' && <GridLines scan={capture.scan} />}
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
