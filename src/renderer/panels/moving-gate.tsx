// A gate lifted out of the terrain and drawn at some tick.
import { useEffect, useMemo, type ReactNode } from 'react';
import { Matrix4, Vector3 } from 'three';
import type { PlacedBlock } from '../../core/blocks/block-state.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { frameAt } from '../../core/frames/frame.ts';
import { ropeBlocksAt } from '../../core/frames/rigging.ts';
import { progressOf } from '../../core/frames/sequence.ts';
import type { Gate, PlaybackName } from '../../core/gate/gate.ts';
import { leafTransformAt, smoothBlocks, stepsSlid, type LeafTransform } from '../../core/motion/smooth.ts';
import { Blocks, useBlocksObject } from '../viewport/scene-parts.tsx';
import { useView } from '../viewport/view-state.ts';
import { viewport } from '../viewport/viewport.ts';

interface MovingGateProps {
  readonly gate: Gate;
  readonly tick: number;
  readonly playback?: PlaybackName | 'smooth';
}

export function MovingGate({ gate, tick, playback = gate.playback }: MovingGateProps): ReactNode {
  const { blocks } = frameAt(gate, Math.floor(tick), playback === 'smooth' ? gate.playback : playback);
  const progress = progressOf(gate, { way: 'opening', tick });
  useLifted(
    useMemo(() => [gate], [gate]),
    blocks,
  );
  if (playback !== 'smooth') return <Blocks blocks={blocks} />;
  return (
    <>
      {gate.leaves.map((_, leaf) => (
        <SmoothLeaf key={leaf} gate={gate} leaf={leaf} tick={progress} />
      ))}
      {gate.leaves.some(({ ropes }) => ropes) && <Blocks blocks={ropeBlocksAt(gate, progress)} />}
    </>
  );
}

/** Takes gates out of the terrain, and lets the pointer hit the blocks that are drawn in their place. */
export function useLifted(gates: readonly Gate[], blocks: readonly PlacedBlock[]): void {
  useEffect(() => useView.setState({ liftedGates: gates }), [gates]);
  // Not between two states of the gate, or the terrain around it would be meshed again on each edit.
  useEffect(() => () => useView.setState({ liftedGates: [] }), []);
  useEffect(() => {
    useView.setState({ looseBlocks: new Map(blocks.map((block) => [cellKey(block.pos), block])) });
    return () => useView.setState({ looseBlocks: new Map() });
  }, [blocks]);
}

function SmoothLeaf({
  gate,
  leaf,
  tick,
}: {
  readonly gate: Gate;
  readonly leaf: number;
  readonly tick: number;
}): ReactNode {
  const steps = stepsSlid(gate, leaf, tick);
  const object = useBlocksObject(
    useMemo(
      () => smoothBlocks(gate.leaves[leaf]!, gate.facing, steps),
      [gate.leaves, gate.facing, leaf, steps],
    ),
  );
  useEffect(() => {
    matrixOf(leafTransformAt(gate, leaf, tick)).decompose(object.position, object.quaternion, object.scale);
    viewport.invalidate();
  }, [object, gate, leaf, tick]);
  return null;
}

function matrixOf(transform: LeafTransform): Matrix4 {
  if (transform.kind === 'slide') return new Matrix4().makeTranslation(...transform.translation);
  const pivot = new Vector3(...transform.pivot);
  const turn = new Matrix4().makeRotationAxis(new Vector3(...transform.axis), transform.radians);
  return turn.setPosition(pivot.clone().sub(pivot.clone().applyMatrix4(turn)));
}
