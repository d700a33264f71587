// Our own block shapes, as boxes measured in sixteenths. Each is drawn facing north, and then turned.
import type { Properties } from '../blocks/block-state.ts';
import { IRON } from './colours.ts';
import type { Pattern } from './patterns.ts';
import type { Surface } from './surfaces.ts';

export type Pixels = readonly [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number];

export interface Part {
  readonly box: Pixels;
  /** In place of what the block is made of. */
  readonly surface?: Partial<Surface>;
  /** Two upright sheets across the box's diagonals, as plants are drawn. */
  readonly crossed?: boolean;
}

type Shape = (properties: Properties, path: string) => Part[];

const SIDES = ['north', 'east', 'south', 'west'];
const WHOLE: Pixels = [0, 0, 0, 16, 16, 16];
const DARK_IRON: Partial<Surface> = { pattern: 'plain', tint: 0x3b3f49, glows: false };
const STICK: Partial<Surface> = { pattern: 'stripped', tint: 0x7a5c36, glows: false };

function boxes(...list: Pixels[]): Part[] {
  return list.map((box) => ({ box }));
}

function centred(width: number, bottom: number, top: number): Pixels {
  return [8 - width / 2, bottom, 8 - width / 2, 8 + width / 2, top, 8 + width / 2];
}

function reshape(parts: Part[], change: (box: Pixels) => Pixels): Part[] {
  return parts.map((part) => ({ ...part, box: change(part.box) }));
}

function turn(parts: Part[], quarters: number): Part[] {
  if (quarters % 4 === 0) return parts;
  return turn(
    reshape(parts, ([x0, y0, z0, x1, y1, z1]) => [16 - z1, y0, x0, 16 - z0, y1, x1]),
    quarters + 3,
  );
}

function facing(side: string = 'north', parts: Part[]): Part[] {
  return turn(parts, Math.max(0, SIDES.indexOf(side)));
}

function upsideDown(isUpsideDown: boolean, parts: Part[]): Part[] {
  return isUpsideDown
    ? reshape(parts, ([x0, y0, z0, x1, y1, z1]) => [x0, 16 - y1, z0, x1, 16 - y0, z1])
    : parts;
}

/** Lays an upright shape along x or z. */
function along(axis: string | undefined, parts: Part[]): Part[] {
  if (axis === 'x' || axis === 'east' || axis === 'west')
    return reshape(parts, ([x0, y0, z0, x1, y1, z1]) => [y0, x0, z0, y1, x1, z1]);
  if (axis === 'z' || axis === 'north' || axis === 'south')
    return reshape(parts, ([x0, y0, z0, x1, y1, z1]) => [x0, z0, y0, x1, z1, y1]);
  return parts;
}

function arms(properties: Properties, arm: (connection: string) => Part[]): Part[] {
  return SIDES.flatMap((side) => {
    const connection = properties[side] ?? 'none';
    return connection === 'false' || connection === 'none' ? [] : facing(side, arm(connection));
  });
}

function sheet(pattern: Pattern, box: Pixels): Part[] {
  return [{ box, surface: { pattern, alpha: 'cutout' } }];
}

function plant(pattern: Pattern, surface: Partial<Surface> = {}): Part[] {
  return [{ box: centred(12, 0, 16), crossed: true, surface: { pattern, alpha: 'cutout', ...surface } }];
}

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
  upsideDown(half === 'top', facing(side, boxes([0, 0, 0, 16, 8, 16], ...(STAIR_STEPS[shape] ?? []))));

const door: Shape = ({ facing: side, open, hinge }) =>
  turn(facing(side, boxes([0, 0, 13, 16, 16, 16])), open !== 'true' ? 0 : hinge === 'right' ? 3 : 1);

const trapdoor: Shape = ({ facing: side, open, half }) =>
  open === 'true'
    ? facing(side, boxes([0, 0, 13, 16, 16, 16]))
    : upsideDown(half === 'top', boxes([0, 0, 0, 16, 3, 16]));

const fenceGate: Shape = ({ facing: side, open }) => {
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
  return facing(side, boxes([0, 5, 7, 2, 16, 9], [14, 5, 7, 16, 16, 9], ...bars));
};

const lantern: Shape = ({ hanging }) => [
  { box: centred(6, 0, 1), surface: DARK_IRON },
  { box: centred(5, 1, 6) },
  { box: centred(6, 6, 7.5), surface: DARK_IRON },
  { box: centred(hanging === 'true' ? 1.5 : 3, 7.5, hanging === 'true' ? 16 : 9.5), surface: DARK_IRON },
];

const torch: Shape = ({ facing: side }) => {
  const parts = [
    { box: centred(2, 0, 8), surface: STICK },
    { box: centred(2.5, 8, 11), surface: { glows: true } },
  ];
  return side
    ? facing(
        side,
        reshape(parts, ([x0, y0, z0, x1, y1, z1]) => [x0, y0 + 3, z0 + 6.5, x1, y1 + 3, z1 + 6.5]),
      )
    : parts;
};

const button: Shape = ({ facing: side, face }) =>
  facing(
    side,
    face === 'wall'
      ? boxes([5, 6, 14, 11, 10, 16])
      : upsideDown(face === 'ceiling', boxes([5, 0, 6, 11, 2, 10])),
  );

/** Signs and banners on a post, at the nearest quarter turn. */
function onPost(board: Pixels): Shape {
  return ({ rotation }) =>
    turn(
      [{ box: centred(1.5, 0, 15), surface: STICK }, { box: board }],
      Math.round(Number(rotation ?? 0) / 4) || 0,
    );
}

/** The first that matches wins. */
const SHAPES: readonly (readonly [RegExp, Shape])[] = [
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
  [/_rod$/, ({ facing: side }) => along(side, boxes(centred(2, 0, 16)))],
  [/lantern$/, lantern],
  [/torch$/, torch],
  [/^ladder$/, ({ facing: side }) => facing(side, sheet('ladder', [0, 0, 15, 16, 16, 15]))],
  [/rail$/, ({ shape = '' }) => turn(sheet('rail', [0, 1, 0, 16, 1, 16]), /east|west/.test(shape) ? 1 : 0)],
  [
    /^(vine|glow_lichen|sculk_vein)$/,
    (properties) => arms(properties, () => sheet('vine', [0, 0, 0.5, 16, 16, 0.5])),
  ],
  [
    /^(lily_pad|leaf_litter|pink_petals|wildflowers|redstone_wire|frogspawn)$/,
    (_, path) => sheet(path === 'lily_pad' ? 'bush' : 'vine', [0, 0.3, 0, 16, 0.3, 16]),
  ],
  [/_button$|^lever$|^tripwire_hook$/, button],
  [/_pressure_plate$/, () => boxes(centred(14, 0, 1))],
  [/carpet$|^repeater$|^comparator$/, () => boxes(centred(16, 0, 1))],
  [/^snow$/, ({ layers }) => boxes(centred(16, 0, (Number(layers) || 1) * 2))],
  [/wall_sign$/, ({ facing: side }) => facing(side, boxes([0, 4, 14, 16, 12, 16]))],
  [/wall_banner$/, ({ facing: side }) => facing(side, boxes([1, -12, 14, 15, 15, 15]))],
  [/_sign$/, onPost([0, 8, 7, 16, 16, 9])],
  [/_banner$/, onPost([1, 3, 6.5, 15, 29, 7.25])],
  [/_bed$|^stonecutter$|^daylight_detector$|sculk_(sensor|shrieker)$|^cake$/, () => boxes(centred(16, 0, 8))],
  [/campfire$/, () => [{ box: centred(14, 0, 5), surface: STICK }, ...plant('blades', { glows: true })]],
  [/chest$|^cactus$|^decorated_pot$/, (_, path) => boxes(centred(14, 0, path.endsWith('chest') ? 14 : 16))],
  [
    /anvil$|^grindstone$|^lectern$/,
    ({ facing: side }) => facing(side, boxes(centred(12, 0, 4), centred(6, 4, 10), [3, 10, 0, 13, 16, 16])),
  ],
  [/^hopper$/, () => boxes(centred(16, 10, 16), centred(8, 4, 10), centred(4, 0, 4))],
  [/^bell$/, () => [{ box: centred(7, 4, 13) }, { box: centred(2, 13, 16), surface: { tint: IRON } }]],
  [
    /_(head|skull)$|^flower_pot$|^potted_|candle$|^sea_pickle$|_egg$|^cocoa$|^conduit$/,
    () => boxes(centred(6, 0, 7)),
  ],
  [/^bamboo$|^pointed_dripstone$|^brewing_stand$/, () => boxes(centred(3, 0, 16))],
  [/^(dirt_path|grass_path|farmland)$/, () => boxes(centred(16, 0, 15))],
  [/fire$/, () => plant('blades', { glows: true })],
  [/^sugar_cane$|^kelp|_vines|^tall_seagrass$/, () => plant('reeds')],
  [
    /grass$|fern$|^(wheat|carrots|potatoes|beetroots|nether_wart)$|_roots$|sprouts$|^(attached_)?(melon|pumpkin)_stem$/,
    () => plant('blades'),
  ],
  [
    /sapling$|bush$|azalea$|^cobweb$|coral(_wall)?(_fan)?$|_bud$|_cluster$|dripleaf|propagule$|hanging_moss$/,
    () => plant('bush'),
  ],
  [
    /tulip$|flower$|mushroom$|fungus$|blossom$|^(poppy|dandelion|allium|lilac|peony|blue_orchid|azure_bluet|oxeye_daisy|lily_of_the_valley|wither_rose)$/,
    () => [...plant('stem', { tint: 0xffffff }), ...plant('petals')],
  ],
];

export function shapeOf(path: string, properties: Properties): Part[] {
  return SHAPES.find(([rule]) => rule.test(path))?.[1](properties, path) ?? boxes(WHOLE);
}
