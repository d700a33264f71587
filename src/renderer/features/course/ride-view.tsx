// The rider, the camera behind them, the HUD and the finish screen.
import { useEffect, useMemo, type ReactNode } from 'react';
import type { Vec3 } from '../../../core/blocks/position.ts';
import type { Course } from '../../../core/course/course.ts';
import { laneOf, type Place } from '../../../core/course/lane.ts';
import type { Rider } from '../../../core/course/ride.ts';
import { PENALTY_SECONDS, scoreOf, type Score } from '../../../core/course/run.ts';
import { clockText, hudText, resultLines } from '../../../core/course/wording.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { inScene } from '../../viewport/in-scene.ts';
import { useSceneObject } from '../../viewport/scene-parts.tsx';
import { viewport } from '../../viewport/viewport.ts';
import { COURSE_COMMANDS } from './course-commands.ts';
import { headingOf, pose, riderObject, type Surface } from './course-objects.ts';
import { useRide } from './riding.ts';

/** In blocks from the rider. */
const CAMERA = { behind: 12, above: 7.5, ahead: 4 };

interface Props {
  readonly course: Course;
  readonly surface: Surface;
}

export function RideView({ course, surface }: Props): ReactNode {
  const { rider, countdown } = useRide();
  useChaseCamera({ course, surface }, rider);
  if (!rider) return null;
  const score = scoreOf(rider.run);
  if (rider.run.isFinished) return <Finish score={score} />;
  const { time, gates, penalty } = hudText(score);
  return (
    <>
      <section className="hud" aria-label="Ride">
        <span role="timer">{time}</span>
        <span role="status">{gates}</span>
        {penalty && <span className="penalty">{penalty}</span>}
      </section>
      {countdown > 0 && <p className="call-out">{countdown}</p>}
      {score.missed > 0 && (
        <p key={score.missed} className="call-out penalty" aria-hidden>
          +{PENALTY_SECONDS}
        </p>
      )}
      <p className="prompt">← → steer · ↑ push · ↓ brake · Esc stops</p>
    </>
  );
}

function Finish({ score }: { readonly score: Score }): ReactNode {
  return (
    <section className="finish floating stack" aria-label="Result">
      <div role="alert">
        <h2>FINISH!</h2>
        <p className="elapsed">{clockText(score.elapsedSeconds)}</p>
        {resultLines(score).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <div className="row">
        <CommandButton command={COURSE_COMMANDS.ride} look="primary">
          Ride again
        </CommandButton>
        <CommandButton command={COURSE_COMMANDS.stopRiding} icon={undefined}>
          Done
        </CommandButton>
      </div>
    </section>
  );
}

function useChaseCamera({ course, surface }: Props, rider: Rider | null): void {
  const object = useMemo(() => riderObject(), []);
  useSceneObject(object);
  useEffect(() => {
    if (!rider) return;
    const lane = laneOf(course);
    const { along, across } = rider.run.rider;
    const height = heightAround(surface, { along, across }, 1);
    // The camera takes the slope from further around, so that a step does not jolt it.
    const level = heightAround(surface, { along, across }, 6);
    const point = (ahead: number, up: number): Vec3 =>
      inScene(lane.pointAt({ along: along + ahead, across: across * 0.6 }, level + up));
    pose(
      object,
      lane.pointAt({ along, across }, height),
      headingOf(course) - Math.atan2(rider.sideways, rider.forward + 2),
    );
    viewport.rig.setPose({ position: point(-CAMERA.behind, CAMERA.above), target: point(CAMERA.ahead, 0) });
  }, [course, surface, rider, object]);
}

/** A weighted mean of the ground within some blocks, which changes smoothly as the place does. */
function heightAround(surface: Surface, place: Place, reach: number): number {
  let [sum, weights] = [0, 0];
  for (let along = Math.ceil(place.along - reach); along <= place.along + reach; along++) {
    for (let across = Math.ceil(place.across - reach); across <= place.across + reach; across++) {
      const weight = (reach - Math.abs(along - place.along)) * (reach - Math.abs(across - place.across));
      sum += weight * surface({ along, across })[1];
      weights += weight;
    }
  }
  return sum / weights;
}
