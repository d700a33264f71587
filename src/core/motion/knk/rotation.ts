// The plugin's rotation. Its rounding errors decide cells, so each sum keeps the plugin's order.
import { maxBy } from 'es-toolkit';
import { nameOf, propertiesOf, withProperties, type BlockState } from '../../blocks/block-state.ts';
import { DIRECTION_STEPS, DIRECTIONS, isDirection } from '../../blocks/direction.ts';
import { dot, length, type Vec3 } from '../../blocks/position.ts';
import { defaultProperties, definitionOf } from '../../blocks/registry.ts';
import { AXES, AXIS_STEPS } from '../../blocks/turn.ts';
import { radians } from '../rotation.ts';

const LEAST_DEGREES = 0.001;

export function divided([x, y, z]: Vec3, by: number): Vec3 {
  return [x / by, y / by, z / by];
}

export function knkUnit(v: Vec3): Vec3 {
  return divided(v, length(v));
}

export function knkRotation(axis: Vec3, degrees: number): (v: Vec3) => Vec3 {
  if (Math.abs(degrees) < LEAST_DEGREES) return (v) => v;
  const [hx, hy, hz] = knkUnit(axis);
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return (v) => {
    const along = (hx * v[0] + hy * v[1] + hz * v[2]) * (1 - cos);
    return [
      v[0] * cos + (hy * v[2] - hz * v[1]) * sin + hx * along,
      v[1] * cos + (hz * v[0] - hx * v[2]) * sin + hy * along,
      v[2] * cos + (hx * v[1] - hy * v[0]) * sin + hz * along,
    ];
  };
}

/** Turns states at one angle. Only `axis`, or failing that `facing`, turns. */
export function knkStateTurner(axis: Vec3, degrees: number): (state: BlockState) => BlockState {
  const rotate = knkRotation(axis, degrees);
  const turned = new Map<BlockState, BlockState>();
  return (state) => {
    let result = turned.get(state);
    if (!result) turned.set(state, (result = turn(state, rotate)));
    return result;
  };
}

function turn(state: BlockState, rotate: (v: Vec3) => Vec3): BlockState {
  const name = nameOf(state);
  const properties = { ...defaultProperties(name), ...propertiesOf(state) };
  const set = (key: string, value: string): BlockState =>
    value !== properties[key] && definitionOf(name)?.[key]?.includes(value)
      ? withProperties(state, { [key]: value })
      : state;

  const axis = AXES.find((each) => each === properties.axis);
  if (axis) {
    const direction = rotate(AXIS_STEPS[axis]);
    return set(
      'axis',
      maxBy(AXES, (each) => Math.abs(dot(AXIS_STEPS[each], direction))),
    );
  }
  if (!isDirection(properties.facing)) return state;
  const direction = rotate(DIRECTION_STEPS[properties.facing]);
  return set(
    'facing',
    maxBy(DIRECTIONS, (each) => dot(DIRECTION_STEPS[each], direction))!,
  );
}
