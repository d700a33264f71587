// Arrows that move the selected blocks, and dots that resize a box.
import { Fragment, type ReactNode } from 'react';
import { centreOf, sizeOf, type Box } from '../../../core/blocks/box.ts';
import { directionOf } from '../../../core/blocks/direction.ts';
import { add, dot, FACE_STEPS, scale, type Vec3 } from '../../../core/blocks/position.ts';
import { AXES, AXIS_STEPS } from '../../../core/blocks/turn.ts';
import type { Selection } from '../../../core/edit/selection.ts';
import { attempt } from '../../ui/notices.ts';
import { Handle, Handles, Line, type Stop } from '../../viewport/handles.tsx';
import { select } from './edit-state.ts';
import { moveSelection } from './selection-actions.ts';

/** How many blocks one drag can go. */
const DRAG_REACH = 48;
const ARROW_LENGTH = 2;
const COLOURS = { x: 'across', y: 'up', z: 'angle' };

function stopsAlong<Value>(
  handle: Vec3,
  step: Vec3,
  valueAt: (move: Vec3) => Value,
  least: number = -DRAG_REACH,
): Stop<Value>[] {
  return Array.from({ length: DRAG_REACH - least + 1 }, (_, index) => {
    const move = scale(step, least + index);
    return { value: valueAt(move), at: add(handle, move), cost: Math.abs(least + index) * 0.5 };
  });
}

export function SelectionHandles({
  selection: { box, cells },
}: {
  readonly selection: Selection;
}): ReactNode {
  const depth = (step: Vec3): number => Math.abs(dot(sizeOf(box), step));
  const beyond = (step: Vec3, gap: number): Vec3 => add(centreOf(box), scale(step, depth(step) / 2 + gap));
  const resized = (step: Vec3, move: Vec3): Box =>
    step.includes(1) ? { ...box, max: add(box.max, move) } : { ...box, min: add(box.min, move) };
  return (
    <Handles>
      {!cells &&
        FACE_STEPS.map((step) => (
          <Handle
            key={directionOf(step)}
            label={`Resize the box ${directionOf(step)}`}
            className="resize"
            at={beyond(step, 0)}
            stops={() =>
              stopsAlong(
                beyond(step, 0),
                step,
                (move) => resized(step, move),
                Math.max(-DRAG_REACH, 1 - depth(step)),
              )
            }
            onDrag={(next) => select({ box: next })}
          />
        ))}
      {AXES.map((axis) => {
        const step = AXIS_STEPS[axis];
        const [tail, tip] = [beyond(step, 0), beyond(step, ARROW_LENGTH)];
        return (
          <Fragment key={axis}>
            <Line className={COLOURS[axis]} points={[tail, tip]} />
            <Handle
              label={`Move the blocks along ${axis}`}
              className={COLOURS[axis]}
              at={tip}
              from={tail}
              stops={() => stopsAlong(tip, step, (move) => add(box.min, move))}
              onDrag={(min) => void attempt(() => moveSelection(() => min))}
            />
          </Fragment>
        );
      })}
    </Handles>
  );
}
