// The handles that move a hinge, set its angle, and set a slide's travel.
import { Fragment, type ReactNode } from 'react';
import { create } from 'zustand';
import { count } from '../../core/base/text.ts';
import { add, length, normalize, scale, type Vec3 } from '../../core/blocks/position.ts';
import { snapPivot } from '../../core/frames/playbacks.ts';
import { MAX_REACH } from '../../core/gate/fields.ts';
import { sideOf } from '../../core/gate/gate-types.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Leaf, Motion, Slide, Swing } from '../../core/gate/leaf.ts';
import { setLeafMotion } from '../../core/motion/edit-motion.ts';
import { hingeHandles, leafCentre } from '../../core/motion/handles.ts';
import { changeGate } from '../actions/gate-actions.ts';
import { currentLeaf, useSelectedLeaf } from '../state/selected-leaf.ts';
import { Handle, Handles, Line, type Stop } from '../viewport/handles.tsx';
import { useCamera, viewport } from '../viewport/viewport.ts';

/** How many steps one drag can go. */
const DRAG_REACH = 24;
const ARROW_LENGTH = 2;
const DEGREES_PER_STOP = 5;
const ARC_POINTS = 32;

export const useIsDragging = create<boolean>(() => false);

interface GizmoProps<M extends Motion> {
  readonly gate: Gate;
  readonly leaf: number;
  readonly motion: M;
  readonly isTextLeft: boolean;
}

export function Gizmos({ gate }: { readonly gate: Gate }): ReactNode {
  // Two leaves' labels lie on their outer sides, so that they never meet, from wherever they are seen.
  const tips = gate.leaves.length > 1 ? gate.leaves.map((leaf) => tipOf(gate, leaf)) : undefined;
  const leftmost = useCamera(
    () => tips && Number(viewport.project(tips[1]!).x < viewport.project(tips[0]!).x),
  );
  return (
    <Handles>
      {gate.leaves.map(({ motion }, leaf) =>
        motion.kind === 'slide' ? (
          <TravelGizmo key={leaf} isTextLeft={leaf === leftmost} gate={gate} leaf={leaf} motion={motion} />
        ) : (
          <HingeGizmo key={leaf} isTextLeft={leaf === leftmost} gate={gate} leaf={leaf} motion={motion} />
        ),
      )}
    </Handles>
  );
}

/** Where the handle with the label stands. */
function tipOf({ facing }: Gate, leaf: Leaf): Vec3 {
  const { motion } = leaf;
  if (motion.kind === 'swing') return hingeHandles(leaf, motion, facing).edgeAt(motion.degrees);
  return add(leafCentre(leaf), scale(motion.step, motion.distance));
}

function around(middle: number, reach: number, step: number): number[] {
  return Array.from({ length: (2 * reach) / step + 1 }, (_, index) => middle - reach + index * step);
}

/** What every handle of a leaf does when it is dragged. */
function dragging<Value>(
  label: string,
  leaf: number,
  motionFor: (value: Value) => Motion,
): { onDrag: (value: Value, gesture: object) => void; onDraggingChange: (isDragging: boolean) => void } {
  return {
    onDrag: (value, gesture) =>
      changeGate(label, (gate) => setLeafMotion(gate, leaf, motionFor(value)), gesture),
    onDraggingChange(isDragging) {
      useSelectedLeaf.setState(leaf);
      useIsDragging.setState(isDragging);
    },
  };
}

function TravelGizmo({ gate, leaf, motion, isTextLeft }: GizmoProps<Slide>): ReactNode {
  const centre = leafCentre(gate.leaves[leaf]!);
  const tipAt = (distance: number): Vec3 => add(centre, scale(motion.step, distance));
  const stops = (): Stop<number>[] =>
    around(motion.distance, DRAG_REACH, 1)
      .filter((distance) => Math.abs(distance) <= MAX_REACH)
      .map((distance) => ({
        value: distance,
        at: tipAt(distance),
        cost: Math.abs(distance - motion.distance) * 0.5,
      }));
  return (
    <>
      <Line className="angle" points={[centre, tipAt(motion.distance)]} />
      <Handle
        label="Travel handle"
        className="angle"
        at={tipAt(motion.distance)}
        from={tipAt(motion.distance - (Math.sign(motion.distance) || 1))}
        text={count(motion.distance, 'block')}
        isTextLeft={isTextLeft}
        stops={stops}
        {...dragging('Set the travel', leaf, (distance: number) => ({ ...motion, distance }))}
      />
    </>
  );
}

function HingeGizmo({ gate, leaf, motion, isTextLeft }: GizmoProps<Swing>): ReactNode {
  const { ends, middle, steps, edgeAt } = hingeHandles(gate.leaves[leaf]!, motion, gate.facing);
  const arc = Array.from({ length: ARC_POINTS + 1 }, (_, index) =>
    edgeAt((motion.degrees * index) / ARC_POINTS),
  );
  const side = gate.leaves.length > 1 ? ` of the ${sideOf(leaf)} leaf` : '';

  const angleStops = (isFine: boolean): Stop<number>[] =>
    around(0, 180, isFine ? 1 : DEGREES_PER_STOP).map((degrees) => ({
      value: degrees,
      at: edgeAt(degrees),
      cost: Math.abs(degrees - motion.degrees) * 0.03,
    }));
  const movesAlong = (step: Vec3): Vec3[] => around(0, DRAG_REACH, 0.5).map((amount) => scale(step, amount));
  const hingeStops = (moves: readonly Vec3[], handle: Vec3): Stop<Vec3>[] =>
    moves.map((move) => ({ value: add(motion.pivot, move), at: add(handle, move), cost: length(move) * 2 }));
  const moving = dragging('Move the hinge', leaf, (pivot: Vec3) => ({
    ...motion,
    pivot: snapPivot(gate, leaf, pivot),
  }));

  // Both leaves' arrows at once would hide the doors.
  const arrows = currentLeaf(gate, useSelectedLeaf()) === leaf ? steps : [];

  return (
    <>
      <Line className="angle wedge" points={[middle, ...arc]} />
      <Line className="angle faint" points={[arc[0]!, middle, arc.at(-1)!]} />
      <Line className="angle" points={arc} />
      <Line className="hinge" points={ends} />
      {arrows.map((step, index) => {
        const tip = add(middle, scale(normalize(step), ARROW_LENGTH));
        const [className, name] =
          step[1] === 0 ? ['across', index === 0 ? 'sideways' : 'in and out'] : ['up', 'up and down'];
        return (
          <Fragment key={name}>
            <Line className={className} points={[middle, tip]} />
            <Handle
              label={`Move the hinge${side} ${name}`}
              className={className}
              at={tip}
              from={middle}
              stops={() => hingeStops(movesAlong(step), tip)}
              {...moving}
            />
          </Fragment>
        );
      })}
      <Handle
        label={`Angle handle${side}`}
        className="angle"
        at={edgeAt(motion.degrees)}
        text={`${motion.degrees}°`}
        isTextLeft={isTextLeft}
        stops={angleStops}
        {...dragging('Set the angle', leaf, (degrees: number) => ({ ...motion, degrees }))}
      />
      <Handle
        label={`Hinge handle${side}`}
        className="hinge"
        at={middle}
        stops={() =>
          hingeStops(
            movesAlong(steps[0]).flatMap((first) => movesAlong(steps[1]).map((second) => add(first, second))),
            middle,
          )
        }
        {...moving}
      />
    </>
  );
}
