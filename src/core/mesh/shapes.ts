// The shape of each block, chosen by its name, so that a mod's stairs are stairs too.
import type { Properties } from '../blocks/block-state.ts';
import { FURNITURE_SHAPES } from './furniture-shapes.ts';
import {
  along,
  arms,
  boxes,
  centred,
  facing,
  shift,
  turn,
  upsideDown,
  WHOLE,
  type Part,
  type Pixels,
  type Shape,
  type ShapeRules,
} from './parts.ts';
import { PLANT_SHAPES } from './plant-shapes.ts';

const AT_THE_BACK: Pixels = [0, 0, 13, 16, 16, 16];
const WINDOW: Part['surface'] = { pattern: 'window', alpha: 'cutout' };
/** The woods whose doors cannot be seen through. */
const BOARDED = /spruce|dark_oak|pale_oak|birch/;

const STAIR_STEPS: Record<string, Pixels[]> = {
  straight: [[0, 8, 0, 16, 16, 8]],
  outer_left: [[0, 8, 0, 8, 16, 8]],
  outer_right: [[8, 8, 0, 16, 16, 8]],
  inner_left: [
    [0, 8, 0, 16, 16, 8],
    [0, 8, 8, 8, 16, 16],
  ],
  inner_right: [
    [0, 8, 0, 16, 16, 8],
    [8, 8, 8, 16, 16, 16],
  ],
};

const stairs: Shape = ({ facing: side, half, shape = 'straight' }) =>
  upsideDown(
    half === 'top',
    facing(
      side,
      boxes([0, 0, 0, 16, 8, 16], ...STAIR_STEPS[Object.hasOwn(STAIR_STEPS, shape) ? shape : 'straight']!),
    ),
  );

const door: Shape = ({ facing: side, open, hinge, half }, path) => {
  const hasWindow = half === 'upper' && !BOARDED.test(path);
  const leaf = { box: AT_THE_BACK, surface: hasWindow ? WINDOW : undefined };
  return turn(facing(side, [leaf]), open !== 'true' ? 0 : hinge === 'right' ? 3 : 1);
};

const trapdoor: Shape = ({ facing: side, open, half }, path) => {
  const surface = BOARDED.test(path) ? undefined : WINDOW;
  return open === 'true'
    ? facing(side, [{ box: AT_THE_BACK, surface }])
    : upsideDown(half === 'top', [{ box: [0, 0, 0, 16, 3, 16], surface }]);
};

const fenceGate: Shape = ({ facing: side, open, in_wall: inWall }) => {
  const bars: Pixels[] =
    open === 'true'
      ? [
          [0, 6, 1, 2, 15, 7],
          [14, 6, 1, 16, 15, 7],
        ]
      : [
          [2, 6, 7, 14, 9, 9],
          [2, 12, 7, 14, 15, 9],
          [6, 9, 7, 10, 12, 9],
        ];
  const parts = boxes([0, 5, 7, 2, 16, 9], [14, 5, 7, 16, 16, 9], ...bars);
  return facing(side, shift(parts, inWall === 'true' ? -3 : 0));
};

const SHAPES: ShapeRules = [
  [/^(light|moving_piston|tripwire)$/, () => []],
  [
    /^barrier$/,
    () => [
      { box: WHOLE, surface: { pattern: 'glass', tint: 0xd8483c, alpha: 'translucent', medium: 'barrier' } },
    ],
  ],
  [/(_block|_leaves|_planks|^sea_lantern|^jack_o_lantern|^(muddy_)?mangrove_roots)$/, () => boxes(WHOLE)],
  [/_stairs$/, stairs],
  [
    /_slab$/,
    ({ type }) =>
      type === 'double' ? boxes(WHOLE) : upsideDown(type === 'top', boxes([0, 0, 0, 16, 8, 16])),
  ],
  [
    /_fence$/,
    (properties) => [
      ...boxes(centred(4, 0, 16)),
      ...arms(properties, () => boxes([7, 6, 0, 9, 9, 6], [7, 12, 0, 9, 15, 6])),
    ],
  ],
  [/_fence_gate$/, fenceGate],
  [
    /_wall$/,
    (properties) => [
      ...(properties.up === 'false' ? [] : boxes(centred(8, 0, 16))),
      ...arms(properties, (height) => boxes([5, 0, 0, 11, height === 'tall' ? 16 : 14, 8])),
    ],
  ],
  [
    /_bars$/,
    (properties) => [
      ...boxes(centred(2, 0, 16)),
      ...arms(properties, () => boxes([7.2, 0, 1.8, 8.8, 16, 3.6], [7.5, 7, 0, 8.5, 9, 7])),
    ],
  ],
  [
    /_pane$/,
    (properties) => [...boxes(centred(2, 0, 16)), ...arms(properties, () => boxes([7, 0, 0, 9, 16, 7]))],
  ],
  [/_trapdoor$/, trapdoor],
  [/_door$/, door],
  [
    /(^|_)chain$/,
    ({ axis }) =>
      along(
        axis,
        boxes(
          [6.5, 0, 7.5, 9.5, 5, 8.5],
          [7.5, 4, 6.5, 8.5, 9, 9.5],
          [6.5, 8, 7.5, 9.5, 13, 8.5],
          [7.5, 12, 6.5, 8.5, 16, 9.5],
        ),
      ),
  ],
  ...FURNITURE_SHAPES,
  ...PLANT_SHAPES,
];

export function shapeOf(path: string, properties: Properties): Part[] {
  return SHAPES.find(([rule]) => rule.test(path))?.[1](properties, path) ?? boxes(WHOLE);
}
