import { useEffect, useMemo, type ReactNode } from 'react';
import { add, type Vec3 } from '../../../core/blocks/position.ts';
import type { Course, CourseGate } from '../../../core/course/course.ts';
import { moveGate, roomFor } from '../../../core/course/generate.ts';
import { surfaceOf } from '../../../core/course/ground.ts';
import type { Place } from '../../../core/course/lane.ts';
import type { GateState } from '../../../core/course/run.ts';
import { changeWork, useWork } from '../../state/work.ts';
import { useWorld } from '../../state/world.ts';
import { Handle, Handles, Line, type Stop } from '../../viewport/handles.tsx';
import { inScene } from '../../viewport/in-scene.ts';
import { useBlockClick, useHover } from '../../viewport/pointer.ts';
import { useSceneObject } from '../../viewport/scene-parts.tsx';
import { pickEnd } from './course-actions.ts';
import { gateObject, headingOf, laneObject, pose, type Surface } from './course-objects.ts';
import { useCourseTerrain, usePicked } from './course-state.ts';
import { RideView } from './ride-view.tsx';
import { stopRiding, useRide } from './riding.ts';
import './course.css';

/** In blocks: how far one drag can take a gate, and the step that it moves by. */
const DRAG_REACH = 16;
const DRAG_STEP = 0.5;

export function CourseScene(): ReactNode {
  const course = useWork((work) => work.course);
  const world = useWorld((state) => state.world);
  useEffect(() => stopRiding, [course, world]);
  useEffect(() => () => usePicked.setState({ start: null }), [world]);
  return course ? <LaidOut course={course} /> : world && <EndPicker />;
}

function EndPicker(): ReactNode {
  const start = usePicked((state) => state.start);
  const hovered = useHover(({ hit }) => hit?.pos);
  useBlockClick(({ pos }, { button }) => button === 0 && pickEnd(pos));
  return (
    <>
      {start && (
        <Handles>
          <Line className="course-gate start-mark" points={[inScene(start), inScene(start)]} />
          {hovered && (
            <Line className="course-gate" points={[inScene(start), add<Vec3>(hovered, [0, 0.5, 0])]} />
          )}
        </Handles>
      )}
      <p className="prompt">
        {start ? 'Click the finish · Esc starts over' : 'Click the start of the course'}
      </p>
    </>
  );
}

function LaidOut({ course }: { readonly course: Course }): ReactNode {
  const terrain = useCourseTerrain(course);
  const revision = useWorld((state) => state.revision);
  const states = useRide(({ rider }) => rider?.run.states);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- More of the ground is known with each revision.
  const surface = useMemo(() => surfaceOf(course, terrain), [course, terrain, revision]);
  useSceneObject(useMemo(() => laneObject(course, surface, !terrain), [course, surface, terrain]));
  return (
    <>
      {course.gates.map((gate, index) => (
        <Poles
          key={index}
          gate={gate}
          heading={headingOf(course)}
          state={states?.[index] ?? 'pending'}
          hasTerrain={terrain !== null}
        />
      ))}
      {states ? (
        <RideView course={course} surface={surface} />
      ) : (
        <GateHandles course={course} surface={surface} />
      )}
    </>
  );
}

interface PolesProps {
  readonly gate: CourseGate;
  readonly heading: number;
  readonly state: GateState;
  readonly hasTerrain: boolean;
}

function Poles({ gate, heading, state, hasTerrain }: PolesProps): ReactNode {
  useSceneObject(
    useMemo(
      () => pose(gateObject(gate.width, state, hasTerrain ? undefined : 0), gate.at, heading),
      [gate, heading, state, hasTerrain],
    ),
  );
  return null;
}

function GateHandles({ course, surface }: { readonly course: Course; readonly surface: Surface }): ReactNode {
  const stopsOf = (index: number): Stop<Vec3>[] => {
    const { now, min, max } = roomFor(course, index);
    const moves = Array.from(
      { length: (2 * DRAG_REACH) / DRAG_STEP + 1 },
      (_, step) => step * DRAG_STEP - DRAG_REACH,
    );
    const movesOn = (axis: keyof Place): number[] =>
      moves.filter((move) => now[axis] + move >= min[axis] && now[axis] + move <= max[axis]);
    return movesOn('along').flatMap((ahead) =>
      movesOn('across').map((right) => {
        const value = surface({ along: now.along + ahead, across: now.across + right });
        return { value, at: inScene(value), cost: Math.hypot(ahead, right) * 0.1 };
      }),
    );
  };
  return (
    <>
      <Handles>
        {course.gates.map(({ at }, index) => (
          <Handle
            key={index}
            label={`Drag gate ${index + 1}`}
            className="course-gate"
            at={inScene(at)}
            text={String(index + 1)}
            stops={() => stopsOf(index)}
            onDrag={(to, gesture) =>
              changeWork('Move a gate', { course: moveGate(course, index, to) }, gesture)
            }
            onDraggingChange={() => usePicked.setState({ gate: index })}
          />
        ))}
      </Handles>
      <p className="prompt">Drag a gate to move it · Space rides</p>
    </>
  );
}
