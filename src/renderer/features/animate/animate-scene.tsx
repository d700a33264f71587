import { useEffect, useMemo, type ReactNode } from 'react';
import { equals, type BlockPos } from '../../../core/blocks/position.ts';
import { playedFrame } from '../../../core/frames/frame.ts';
import { instantIn } from '../../../core/frames/sequence.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { asPlayed } from '../../../core/gate/targets.ts';
import { AT_CLOSED, type Instant } from '../../../core/gate/timing.ts';
import { gateAt } from '../../actions/known-gates.ts';
import { clickOnGate } from '../../actions/open-gates.ts';
import { MotionScene } from '../../panels/motion-scene.tsx';
import { usePlayhead } from '../../state/playhead.ts';
import { gatesAroundSelected, playedGates } from '../../state/selected-gates.ts';
import { currentWork, useGate } from '../../state/work.ts';
import { currentWorld } from '../../state/world.ts';
import { useBlockClick } from '../../viewport/pointer.ts';
import { Highlight, HIGHLIGHTS } from '../../viewport/scene-parts.tsx';
import { pickBlock, promptFor, setPicking, usePicking } from './picking.ts';

export function AnimateScene(): ReactNode {
  const gate = useGate();
  const picking = usePicking((state) => state.picking);
  useEffect(() => () => setPicking(null), [gate?.id]);
  useBlockClick((hit, modifiers) => {
    if (modifiers.button !== 0) return undefined;
    if (gate && picking) return pickBlock(picking, gate, hit);
    const clicked = gateShownAt(hit.pos);
    return clicked && clickOnGate(clicked.id, modifiers);
  });
  return (
    <>
      <MotionScene hasHandles={!picking} />
      {gate && <Switches gate={gate} />}
      {picking?.what === 'rope' && picking.fixed && (
        <Highlight cells={[picking.fixed]} style={HIGHLIGHTS.selection} />
      )}
      {picking && <p className="prompt">{promptFor(picking)} · Esc cancels</p>}
    </>
  );
}

function gateShownAt(pos: BlockPos): Gate | undefined {
  const work = currentWork();
  const played = playedGates(work);
  const shows = (gate: Gate, at: Instant): boolean =>
    playedFrame(gate, at).blocks.some((block) => equals(block.pos, pos));
  return (
    played.find((gate) => shows(gate, instantIn(gate, usePlayhead.getState()))) ??
    (currentWorld() ? gateAt(pos) : gatesAroundSelected(work).find((gate) => shows(gate, AT_CLOSED)))
  );
}

/** They are small, and often behind a wall. */
function Switches({ gate }: { readonly gate: Gate }): ReactNode {
  const cells = useMemo(
    () => asPlayed(gate).triggers?.flatMap((trigger) => ('pos' in trigger ? [trigger.pos] : [])) ?? [],
    [gate],
  );
  return <Highlight cells={cells} style={HIGHLIGHTS.sweep} />;
}
