// A gate is often open in the save, and drawbridges are built lying down. This derives the closed leaf.
import { GatewrightError } from '../../base/errors.ts';
import type { PlacedBlock } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import {
  add,
  compareCells,
  cross,
  dot,
  DOWN,
  FACE_STEPS,
  offset,
  scale,
  subtract,
  toOffset,
  UP,
  type BlockPos,
  type Offset,
  type Vec3,
} from '../../blocks/position.ts';
import { turnState } from '../../blocks/rotate-state.ts';
import { inverseTurn, QUARTER_TURN } from '../../blocks/turn.ts';
import { extentOf, pointAt, spanAlong, stepsAcross, withinExtentOf, withinSpan } from '../../gate/extent.ts';
import { FACING_STEPS, facingOf, opposite, widthStep, type Facing } from '../../gate/facing.ts';
import { slides, type Side } from '../../gate/gate-types.ts';
import type { GateType } from '../../gate/gate.ts';
import type { Leaf, LeafBlock, Motion, Slide, Swing } from '../../gate/leaf.ts';
import { sameBlocks } from '../leaf-player.ts';
import { nearestQuarters, stateTurn } from '../rotation.ts';
import { solidOpenPose } from './solid.ts';
import { isBetweenColumns, nearestColumn, swingPose, valueAt } from './swing-pose.ts';

export interface OpenPose {
  /** One leaf, as it stands open. */
  readonly blocks: readonly (PlacedBlock & { readonly blockEntity?: string })[];
  readonly type: GateType;
  /** The closed gate's front, which a hinged leaf has opened toward. */
  readonly facing: Facing;
  /** Which leaf of double doors this is. */
  readonly side?: Side;
  /** By default the closed leaf's first cell. */
  readonly anchor?: BlockPos;
  /** A point on the hinge, in the source's coordinates. By default it runs through the rearmost blocks. */
  readonly hinge?: Vec3;
  readonly axis?: Vec3;
  readonly degrees?: number;
  /** The way that it slid. By default up, or down for a trap. */
  readonly step?: Vec3;
  /** How far it slid. By default its own size. */
  readonly travel?: number;
}

/** The closed leaf whose last frame is exactly these blocks. It has `openBlocks` only if the motion alone differs. */
export function leafFromOpenPose(open: OpenPose): Leaf {
  const origin = open.blocks[0]?.pos;
  if (!origin) throw new GatewrightError('There are no blocks to close.');
  const openBlocks = open.blocks.map(({ pos, ...block }) => ({ at: toOffset(origin, pos), ...block }));
  const cells = openBlocks.map(({ at }) => at);
  const motion = slides(open.type) ? slideOf(open, cells) : swingOf(open, cells, origin);
  const closed =
    motion.kind === 'slide' ? slideShut(openBlocks, motion) : swingShut(openBlocks, motion, open.facing);

  const anchor = open.anchor ?? add(origin, moved(closed, [0, 0, 0])[0]!.at);
  const shift = subtract(origin, anchor);
  const leaf = { anchor, motion: movedMotion(motion, shift), blocks: moved(closed, shift) };
  const isExact = sameBlocks(solidOpenPose(leaf, open.facing), open.blocks);
  return isExact ? leaf : { ...leaf, openBlocks: moved(openBlocks, shift) };
}

function moved(blocks: readonly LeafBlock[], shift: Vec3): LeafBlock[] {
  return blocks
    .map((block) => ({ ...block, at: add(block.at, shift) }))
    .sort((a, b) => compareCells(a.at, b.at));
}

function movedMotion(motion: Motion, shift: Vec3): Motion {
  return motion.kind === 'swing' ? { ...motion, pivot: add(motion.pivot, shift) } : motion;
}

function slideOf({ type, step = type === 'TRAP' ? DOWN : UP, travel }: OpenPose, cells: Offset[]): Slide {
  return { kind: 'slide', step, distance: travel ?? stepsAcross(cells, step), clip: false };
}

function slideShut(open: readonly LeafBlock[], { step, distance }: Slide): LeafBlock[] {
  return moved(open, scale(step, -distance));
}

function swingOf(open: OpenPose, cells: Offset[], origin: BlockPos): Swing {
  const { type, facing, side = 'left', hinge } = open;
  const axis = open.axis ?? (type === 'DOUBLE_DOORS' ? UP : widthStep(facing));
  const outward = axis[1] === 0 ? 1 : axis[1] * (side === 'left' ? -1 : 1);
  const degrees = open.degrees ?? outward * QUARTER_TURN;
  if (hinge) return { kind: 'swing', pivot: offset(...subtract(hinge, origin)), axis, degrees };

  const opensOutward = degrees * outward >= 0;
  const front = axis[1] === 0 ? facingOf(cross(axis, UP))! : facing;
  const toward = opensOutward ? front : opposite(front);
  const { rows, layers } = extentOf(cells, toward);
  const rear = cells.filter((cell) => dot(cell, FACING_STEPS[toward]) === layers.min);
  const columns = spanAlong(rear, widthStep(toward));
  const column = axis[1] === 0 || (side === 'left') === opensOutward ? columns.min : columns.max;
  return { kind: 'swing', pivot: offset(...pointAt(toward, column, rows.min, layers.min)), axis, degrees };
}

/** Each open block goes to the closed cell that the playback would take it from. */
function swingShut(open: readonly LeafBlock[], swing: Swing, facing: Facing): LeafBlock[] {
  const pose = swingPose(swing, swing.degrees, facing, facing);
  const spacing = dot(FACING_STEPS[facing], FACING_STEPS[facing]);
  const closed = new CellMap<LeafBlock>();
  const claim = (at: Vec3, block: LeafBlock): void => {
    if (!closed.at(at)) closed.set(...at, { ...block, at: offset(...at) });
  };

  const sources = open.map((block) => {
    const at: Vec3 = block.at;
    const [row, layer] = [pose.row, pose.layer].map((to) => Math.round(valueAt(to, ...at))) as [
      number,
      number,
    ];
    const exact = valueAt(pose.column, ...at);
    const column = nearestColumn(exact, layer, spacing);
    const isTie = isBetweenColumns(exact, column, spacing);
    return { block, row, layer, column: isTie ? Math.round(exact) : column, isTie };
  });
  const plain = sources.filter(({ isTie }) => !isTie);
  for (const { block, column, row, layer } of plain) claim(pointAt(facing, column, row, layer), block);

  // Every other row of a diagonal deck lies between the closed columns. It only stands in for rows still missing.
  const filledRows = new Set(plain.map(({ row, layer }) => `${row},${layer}`));
  const ties = sources.filter(({ row, layer }) => !filledRows.has(`${row},${layer}`));
  const width =
    plain.length > 0
      ? spanAlong(
          closed.values().map(({ at }) => at),
          widthStep(facing),
        )
      : undefined;
  for (const inward of [1, -1]) {
    for (const { block, column, row, layer } of ties) {
      const beside = column + inward * (width && 2 * column > width.min + width.max ? -1 : 1);
      if (!width || withinSpan(width, beside)) claim(pointAt(facing, beside, row, layer), block);
    }
  }

  // Off the quarter turns, some closed blocks share an open cell with a neighbour, and were missed above.
  if (swing.degrees % QUARTER_TURN !== 0) {
    const openAt = CellMap.of(open, ({ at }) => at);
    for (const at of gapsAmong(closed.values(), facing)) {
      const [x, y, z] = pose.forward.map((to) => Math.round(valueAt(to, ...at))) as [number, number, number];
      const block = openAt.get(x, y, z);
      if (block) claim(at, block);
    }
  }

  const turnBack = inverseTurn(stateTurn(swing.axis, nearestQuarters(swing.degrees)));
  return closed.values().map((block) => ({ ...block, state: turnState(block.state, turnBack) }));
}

/** The cells beside some blocks that lie within their extent. */
function gapsAmong(blocks: readonly LeafBlock[], facing: Facing): Vec3[] {
  const cells: Vec3[] = blocks.map(({ at }) => at);
  const steps = [...FACE_STEPS, widthStep(facing), widthStep(opposite(facing))];
  return cells.flatMap((cell) => steps.map((step) => add(cell, step))).filter(withinExtentOf(cells, facing));
}
