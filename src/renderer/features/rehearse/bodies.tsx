// Players, guards and spawn points in the scene.
import { useEffect, useMemo, type ReactNode } from 'react';
import { MathUtils } from 'three';
import { add, type Vec3 } from '../../../core/blocks/position.ts';
import type { GuardSpawn } from '../../../core/gate/settings.ts';
import type { Team } from '../../../core/rehearsal/scenario.ts';
import { BODY_HEIGHT } from '../../../core/rehearsal/space.ts';
import { bodiesOf, type Body, type Rehearsal } from '../../../core/rehearsal/state.ts';
import { Handles, Line } from '../../viewport/handles.tsx';
import { inScene } from '../../viewport/in-scene.ts';
import { useSceneObject } from '../../viewport/scene-parts.tsx';
import { viewport } from '../../viewport/viewport.ts';
import { createFigure } from './figure.ts';
import { Pin } from './pin.tsx';
import { useStage } from './scenario-state.ts';

const TUNICS: Record<Team | 'guard', number> = {
  attacker: 0xd2473f,
  defender: 0x3f7fd9,
  spectator: 0x8d9aa5,
  guard: 0x5b4fa8,
};
const PUSH_SHOWN_TICKS = 12;
const RING_POINTS = 16;

export function Bodies({
  moment,
  spawns,
}: {
  readonly moment: Rehearsal;
  readonly spawns: readonly GuardSpawn[];
}): ReactNode {
  const selected = useStage((stage) => stage.selected);
  const isPushed = ({ pushedAt }: Body): boolean =>
    pushedAt !== null && moment.tick - pushedAt < PUSH_SHOWN_TICKS;
  return (
    <>
      <Handles>
        {spawns.map(({ x, y, z, yaw }, index) => {
          const [feet, angle] = [inScene([x, y, z]), MathUtils.degToRad(yaw)];
          const ahead = add(feet, [-Math.sin(angle) * 0.8, 0, Math.cos(angle) * 0.8]);
          return (
            <g key={index} className="spawn">
              <Line className="ring" points={ring(feet, 0.4)} />
              <Line className="ring" points={[feet, ahead]} />
            </g>
          );
        })}
        {moment.players.map(({ name, position, goal }) => (
          <g key={name}>
            {goal && (
              <Line
                className="faint"
                points={[inScene(position), inScene([goal[0], position[1], goal[2]])]}
              />
            )}
            {name === selected && <Line className="ring" points={ring(inScene(position), 0.55)} />}
          </g>
        ))}
        {bodiesOf(moment).map(
          (body, index) =>
            isPushed(body) && (
              <Line key={index} className="across" points={ring(inScene(body.position, 0.9), 0.75)} />
            ),
        )}
      </Handles>
      {moment.guards.map((guard, index) => (
        <Figure key={index} body={guard} dress="guard" />
      ))}
      {moment.players.map((body) => (
        <Pin key={body.name} at={inScene(body.position, BODY_HEIGHT + 0.1)}>
          <button
            type="button"
            className="name-tag"
            tabIndex={-1}
            aria-pressed={body.name === selected}
            onClick={() => useStage.setState({ selected: body.name, tab: 'players' })}
          >
            {body.name}
            {isPushed(body) && ' · pushed'}
          </button>
        </Pin>
      ))}
      {moment.players.map((body) => (
        <Figure key={body.name} body={body} dress={body.player.team} />
      ))}
    </>
  );
}

function Figure({
  body: { position, yaw },
  dress,
}: {
  readonly body: Body;
  readonly dress: keyof typeof TUNICS;
}): ReactNode {
  const figure = useMemo(() => createFigure(TUNICS[dress], dress === 'guard'), [dress]);
  useSceneObject(figure);
  useEffect(() => {
    figure.position.set(...inScene(position));
    figure.rotation.y = -MathUtils.degToRad(yaw);
    viewport.invalidate();
  }, [figure, position, yaw]);
  return null;
}

function ring(centre: Vec3, radius: number): Vec3[] {
  return Array.from({ length: RING_POINTS + 1 }, (_, index) => {
    const angle = (index / RING_POINTS) * 2 * Math.PI;
    return add(centre, [Math.cos(angle) * radius, 0, Math.sin(angle) * radius]);
  });
}
