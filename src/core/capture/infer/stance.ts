// What kind of gate some blocks are, which way it faces, and whether it stands open.
import { minBy } from 'es-toolkit';
import type { BlockSource } from '../../blocks/block-source.ts';
import type { PlacedBlock } from '../../blocks/block-state.ts';
import { boxAround, centreOf } from '../../blocks/box.ts';
import { dot, subtract, UP, type Vec3 } from '../../blocks/position.ts';
import { substanceOf, type Substance } from '../../blocks/substance.ts';
import { spanAlong, stepsAcross } from '../../gate/extent.ts';
import { FACING_STEPS, facingOf, opposite, widthStep, type Facing } from '../../gate/facing.ts';
import type { GateType } from '../../gate/gate.ts';
import type { Pose } from '../../gate/scan.ts';
import { isLeafLike, shapeOf, WALL_FACINGS, type Shape } from '../scan/shape.ts';
import { Gateway } from './gateway.ts';
import { Probe, shareOf } from './probe.ts';

export interface Stance {
  readonly type: GateType;
  readonly facing: Facing;
  readonly pose: Pose;
}

/** What is already decided. The rest is inferred to fit. */
export interface StanceHints {
  readonly type?: GateType | undefined;
  readonly facing?: Facing | undefined;
  readonly pose?: Pose | undefined;
  /** Prefers a type that works where the gate stands, as a click does. */
  readonly fit?: boolean | undefined;
  /** Where the build gives no reason for either side, the gate faces this point. */
  readonly viewer?: Vec3 | undefined;
}

/** A difference between the two sides smaller than this is no evidence. */
const CLEAR_LEAD = 0.4;
/** A raised portcullis leaves at least room to walk under it. */
export const HEADROOM = 2;

/** Tracing ropes over every floor would slow a hover. */
const MAX_DECK_AREA = 400;

interface Evidence {
  readonly probe: Probe;
  /** How far it hangs above the floor of its gateway. */
  drop(): number;
  readonly shape: Shape;
  readonly hints: StanceHints;
  isMostly(substance: Substance): boolean;
  /** 1 where the viewer is on this side, and 0 where they are not. */
  viewed(facing: Facing): number;
}

export function inferStance(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  hints: StanceHints = {},
): Stance {
  const cells = blocks.map(({ pos }) => pos);
  const toViewer = hints.viewer && subtract(hints.viewer, centreOf(boxAround(cells)));
  const shape = shapeOf(cells);
  const evidence: Evidence = {
    probe: new Probe(source, cells),
    drop: () => new Gateway(source, cells, shape.facing).drop(),
    shape,
    hints,
    isMostly: (substance) => shareOf(blocks, ({ state }) => substanceOf(state) === substance) >= 0.5,
    viewed: (facing) => Number(toViewer !== undefined && dot(toViewer, FACING_STEPS[facing]) > 0),
  };
  const isAjar = hints.pose === 'open' && (hints.type ? hints.type === 'DOUBLE_DOORS' : standApart(cells));
  const inferred = isAjar
    ? openDoors(evidence, cells)
    : evidence.shape.isFlat
      ? lying(evidence)
      : standing(evidence);
  return { ...inferred, facing: hints.facing ?? inferred.facing, pose: hints.pose ?? inferred.pose };
}

function standing(evidence: Evidence): Stance {
  const { probe, shape, hints } = evidence;
  const moatSide = sideWith(shape.facing, (facing) => probe.moat(facing, shape.height - 1), CLEAR_LEAD);
  const type = hints.type ?? standingType(evidence, moatSide !== undefined);
  const roomySide =
    type === 'DOUBLE_DOORS' ? sideWith(shape.facing, (facing) => -probe.doorsBlocked(facing)) : undefined;
  const facing =
    roomySide ??
    moatSide ??
    sideWith(shape.facing, (each) => evidence.viewed(each)) ??
    sideWith(shape.facing, (each) => -probe.roofed(each), 0.1) ??
    shape.facing;
  return { type, facing, pose: type === 'SLIDING' && evidence.drop() >= HEADROOM ? 'open' : 'closed' };
}

function standingType(evidence: Evidence, hasMoat: boolean): GateType {
  const { probe, shape } = evidence;
  if (!evidence.isMostly('timber')) return 'SLIDING';
  if (hasMoat) return 'DRAWBRIDGE';
  const cannotSwing = (): boolean =>
    [shape.facing, opposite(shape.facing)].every((side) => probe.doorsWalledIn(side));
  if (evidence.hints.fit && (evidence.drop() >= HEADROOM || cannotSwing())) return 'SLIDING';
  const rise = Math.max(1, Math.ceil(shape.height * 0.6));
  return shape.width < 2 || probe.freeSteps(UP, rise) === rise ? 'SLIDING' : 'DOUBLE_DOORS';
}

/** Whether the cells are two upright sheets with a way between them. */
function standApart(cells: readonly Vec3[]): boolean {
  return [FACING_STEPS.south, FACING_STEPS.east].some((step) => {
    const { min, max } = spanAlong(cells, step);
    const places = new Set(cells.map((cell) => dot(cell, step)));
    return places.size <= max - min && places.size <= 4 && stepsAcross(cells, UP) > 1;
  });
}

/** Open doors stand edge on, and point away from the wall that they hang in. */
function openDoors({ probe }: Evidence, cells: readonly Vec3[]): Stance {
  const axis = minBy(WALL_FACINGS, (facing) => {
    const { min, max } = spanAlong(cells, widthStep(facing));
    return new Set(cells.map((cell) => dot(cell, widthStep(facing)))).size / (max - min + 1);
  })!;
  // The doors of an arch are tallest where they meet.
  const tallness = (facing: Facing): number => spanAlong(probe.end(FACING_STEPS[facing]), UP).max;
  return {
    type: 'DOUBLE_DOORS',
    facing: sideWith(axis, tallness) ?? sideWith(axis, (each) => -probe.builtUp(each)) ?? axis,
    pose: 'open',
  };
}

/** A trap is set into a floor. A lowered drawbridge rests on its ends, with nothing at its sides. */
function lying(evidence: Evidence): Stance {
  const { probe, shape, hints } = evidence;
  const sideways = (facing: Facing): Facing => facingOf(widthStep(facing))!;
  const support = (facing: Facing): number =>
    (probe.supported(facing) + probe.supported(opposite(facing))) / 2;
  const axes = [shape.facing, sideways(shape.facing)];
  const length = (facing: Facing): number => (facing === shape.facing ? shape.height : shape.width);
  const mayBeDeck = isLeafLike(shape) && shape.width * shape.height <= MAX_DECK_AREA;
  const roped = (mayBeDeck ? axes : [])
    .flatMap((axis) => [axis, opposite(axis)])
    .find((facing) => probe.isRoped(facing));
  const span =
    roped ?? minBy(axes, (facing) => support(sideways(facing)) - support(facing) - length(facing) / 1000)!;
  const isBridge = roped !== undefined || (support(sideways(span)) < 0.5 && support(span) >= 0.5);
  const type = hints.type ?? (isBridge && hints.pose !== 'closed' ? 'DRAWBRIDGE' : 'TRAP');

  const axis = type === 'DRAWBRIDGE' ? span : minBy(axes, length)!;
  const facing =
    (type === 'DRAWBRIDGE' ? (roped ?? sideWith(axis, (each) => -probe.builtUp(each), 0.05)) : undefined) ??
    sideWith(axis, (each) => evidence.viewed(each)) ??
    axis;
  return { type, facing, pose: type === 'DRAWBRIDGE' ? 'open' : 'closed' };
}

/** Whichever of a facing and its opposite scores more, by more than a margin. */
function sideWith(facing: Facing, score: (facing: Facing) => number, margin: number = 0): Facing | undefined {
  const lead = score(facing) - score(opposite(facing));
  if (Math.abs(lead) <= margin) return undefined;
  return lead > 0 ? facing : opposite(facing);
}
