// How each family of block state properties turns. Each reads a shape as directions, turns those, and spells it again.
import type { Properties } from './block-state.ts';
import {
  DIRECTION_STEPS,
  DIRECTIONS,
  directionOf,
  isDirection,
  isVertical,
  reverse,
  turnDirection,
  type Direction,
} from './direction.ts';
import { cross, UP } from './position.ts';
import type { BlockDefinition } from './registry.ts';
import { AXIS_STEPS, axisOf, turnVector, type Turn } from './turn.ts';

interface Block {
  readonly path: string;
  readonly properties: Properties;
  /** Undefined for a modded block. */
  readonly definition: BlockDefinition | undefined;
}

/** The properties to set, or undefined where the block has no such form. */
type Changes = Properties | undefined;

type Pairs = Readonly<Record<string, readonly (readonly [string, string])[]>>;

const LEFT_AND_RIGHT: Pairs = {
  hinge: [['left', 'right']],
  type: [['left', 'right']],
  side_chain: [['left', 'right']],
};

const TOP_AND_BOTTOM: Pairs = {
  type: [['top', 'bottom']],
  half: [
    ['top', 'bottom'],
    ['upper', 'lower'],
  ],
  hanging: [['true', 'false']],
  attachment: [['floor', 'ceiling']],
  vertical_direction: [['up', 'down']],
};

const SIGN_ROTATIONS = 16;
const RAIL_SHAPE = /^(ascending|north|south|east)_(north|south|east|west)$/;
const RAIL_END_ORDER = ['ascending', 'north', 'south', 'east', 'west'];
const STAIR_SHAPE = /^(straight|(inner|outer)_(left|right))$/;

export function turnProperties(block: Block, turn: Turn): Changes {
  const { facing, half, shape = '', open, face } = block.properties;
  if (isDirection(facing) && !isVertical(facing)) {
    if (half === 'top' || half === 'bottom') {
      const side = half === 'top' ? 'up' : 'down';
      if (STAIR_SHAPE.test(shape)) return turnStairs(facing, side, shape, turn);
      if (open !== undefined) return turnTrapdoor(facing, side, open === 'true', turn);
    }
    if (face === 'floor' || face === 'wall' || face === 'ceiling') return turnMounted(facing, face, turn);
  }
  const parts = [turnAxis, turnFacing, turnSides, turnRotation, turnRail, turnOrientation, swapHalves].map(
    (family) => family(block, turn),
  );
  return parts.includes(undefined) ? undefined : (Object.assign({}, ...parts) as Properties);
}

function isTipped(turn: Turn): boolean {
  return turn[1][1] === 0;
}

function halfOn(side: Direction): string {
  return side === 'up' ? 'top' : 'bottom';
}

function leftOf(facing: Direction): Direction {
  return directionOf(cross(UP, DIRECTION_STEPS[facing]));
}

/** Stairs are full toward their facing and their half, and a corner toward one side as well. */
function turnStairs(facing: Direction, half: Direction, shape: string, turn: Turn): Changes {
  const [corner, hand] = shape.split('_');
  const sides = hand ? [hand === 'left' ? leftOf(facing) : reverse(leftOf(facing))] : [];
  const full = [facing, half, ...sides].map((direction) => turnDirection(turn, direction));
  const vertical = full.find(isVertical);
  if (!vertical) return undefined;
  const [back, side] = full.filter((direction) => direction !== vertical) as [Direction, Direction?];
  return {
    facing: back,
    half: halfOn(vertical),
    shape: side ? `${corner}_${side === leftOf(back) ? 'left' : 'right'}` : shape,
  };
}

/** A trapdoor is a panel on one side of its cell, hinged at one edge. Tipping it opens or shuts it. */
function turnTrapdoor(facing: Direction, half: Direction, isOpen: boolean, turn: Turn): Changes {
  const panel = turnDirection(turn, isOpen ? reverse(facing) : half);
  const edge = turnDirection(turn, isOpen ? half : reverse(facing));
  if (isVertical(panel)) return { open: 'false', half: halfOn(panel), facing: reverse(edge) };
  return { open: 'true', half: halfOn(isVertical(edge) ? edge : half), facing: reverse(panel) };
}

/** Buttons, levers and grindstones. */
function turnMounted(facing: Direction, face: string, turn: Turn): Changes {
  const out = turnDirection(turn, face === 'wall' ? facing : face === 'floor' ? 'up' : 'down');
  if (!isVertical(out)) return { face: 'wall', facing: out };
  const along = turnDirection(turn, face === 'wall' ? 'up' : facing);
  return { face: out === 'up' ? 'floor' : 'ceiling', facing: along };
}

function turnAxis({ properties: { axis }, definition }: Block, turn: Turn): Changes {
  if (axis !== 'x' && axis !== 'y' && axis !== 'z') return {};
  const turned = axisOf(turnVector(turn, AXIS_STEPS[axis]));
  return (definition?.axis?.includes(turned) ?? true) ? { axis: turned } : undefined;
}

function turnFacing({ properties: { facing }, definition }: Block, turn: Turn): Changes {
  if (!isDirection(facing)) return {};
  const turned = turnDirection(turn, facing);
  const canTip = definition?.facing?.includes('down') ?? isVertical(facing);
  if (!canTip) return isTipped(turn) ? undefined : { facing: turned };
  return (definition?.facing?.includes(turned) ?? true) ? { facing: turned } : undefined;
}

/** Fences, panes, walls, wire, vines and mushroom blocks. */
function turnSides({ path, properties }: Block, turn: Turn): Changes {
  if (properties.north === undefined && properties.east === undefined) return {};
  // A wall's "up" is its post, not a side.
  const sides = DIRECTIONS.filter((side) => side in properties && !(side === 'up' && path.endsWith('wall')));
  if (isTipped(turn) && !sides.includes('up')) return undefined;
  const changes: Record<string, string> = {};
  for (const side of sides)
    changes[side] = /^(none|low|tall|side|up)$/.test(properties[side]!) ? 'none' : 'false';
  for (const side of sides) {
    const [target, value] = [turnDirection(turn, side), properties[side]!];
    if (sides.includes(target) || !isVertical(target)) changes[target] = value;
    else if (value !== 'false') return undefined;
  }
  return changes;
}

/** Signs, banners and heads count sixteenths clockwise from south. */
function turnRotation({ properties: { rotation = '' } }: Block, turn: Turn): Changes {
  if (!/^(\d|1[0-5])$/.test(rotation)) return {};
  if (isTipped(turn)) return undefined;
  const sixteenth = (2 * Math.PI) / SIGN_ROTATIONS;
  const angle = Number(rotation) * sixteenth;
  const [x, , z] = turnVector(turn, [-Math.sin(angle), 0, Math.cos(angle)]);
  return { rotation: String((Math.round(Math.atan2(-x, z) / sixteenth) + SIGN_ROTATIONS) % SIGN_ROTATIONS) };
}

function turnRail({ properties: { shape = '' } }: Block, turn: Turn): Changes {
  if (!RAIL_SHAPE.test(shape)) return {};
  if (isTipped(turn)) return undefined;
  const ends = shape.split('_').map((end) => (isDirection(end) ? turnDirection(turn, end) : end));
  return { shape: ends.sort((a, b) => RAIL_END_ORDER.indexOf(a) - RAIL_END_ORDER.indexOf(b)).join('_') };
}

/** Crafters and jigsaws name their front, then their top. */
function turnOrientation({ properties: { orientation = '' } }: Block, turn: Turn): Changes {
  const [front, top] = orientation.split('_');
  if (!isDirection(front) || !isDirection(top)) return {};
  const turned = turnDirection(turn, front);
  return { orientation: `${turned}_${isVertical(turned) ? turnDirection(turn, top) : 'up'}` };
}

/** Properties that name one of two halves: slabs, doors, double chests, lanterns. */
function swapHalves({ properties }: Block, turn: Turn): Changes {
  const topForBottom = swapped(properties, TOP_AND_BOTTOM);
  if (isTipped(turn)) return Object.keys(topForBottom).length > 0 ? undefined : {};
  const isMirroredFromAbove = cross(turn[2], turn[0])[1] < 0;
  return {
    ...(turn[1][1] < 0 && topForBottom),
    ...(isMirroredFromAbove && swapped(properties, LEFT_AND_RIGHT)),
  };
}

function swapped(properties: Properties, pairs: Pairs): Properties {
  const changes: Record<string, string> = {};
  for (const [key, values] of Object.entries(pairs)) {
    for (const [one, other] of values) {
      if (properties[key] === one) changes[key] = other;
      if (properties[key] === other) changes[key] = one;
    }
  }
  return changes;
}
