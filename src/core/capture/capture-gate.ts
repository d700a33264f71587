// Makes a gate document from blocks in a world. Start with `captureGate` below: scan/ picks the blocks, infer/
// guesses the type, leaves.ts builds the leaves, and fit.ts makes a clicked gate work where it stands.
// recapture.ts brings a gate up to date once it has been rebuilt.
import { GatewrightError } from '../base/errors.ts';
import type { BlockSource } from '../blocks/block-source.ts';
import type { PlacedBlock } from '../blocks/block-state.ts';
import { add, DOWN, toWorld, UP, type BlockPos, type Vec3 } from '../blocks/position.ts';
import { OVERWORLD, type SourceInfo } from '../blocks/source-info.ts';
import { identityOf } from '../blocks/world-identity.ts';
import { stepsAcross } from '../gate/extent.ts';
import type { Facing } from '../gate/facing.ts';
import { createGate } from '../gate/gate-json.ts';
import { slides } from '../gate/gate-types.ts';
import type { Gate, GateSource, GateType, PlaybackName } from '../gate/gate.ts';
import type { Leaf } from '../gate/leaf.ts';
import { carryRigging } from '../gate/rigging.ts';
import type { Capture } from '../gate/scan.ts';
import type { Timing } from '../gate/timing.ts';
import { withAttachments } from './attachments.ts';
import { doorwayHinge, leafFromStub, withHiding, withRaisedBy } from './fit.ts';
import { Probe } from './infer/probe.ts';
import { inferStance, type Stance } from './infer/stance.ts';
import { buildLeaves, type CapturedBlock, type MotionOverrides } from './leaves.ts';
import { gridSteps } from './scan/grid.ts';
import { runScan } from './scan/run-scan.ts';
import { shapeOf } from './scan/shape.ts';

/** No version of the game can hold a block further from y = 0. */
const MAX_HEIGHT = 2032;

export interface GateRequest {
  readonly id: string;
  readonly name: string;
  readonly capture: Capture;
  /** Inferred if left out, as is the facing. */
  readonly type?: GateType | undefined;
  readonly facing?: Facing | undefined;
  readonly info?: SourceInfo | undefined;
  readonly dimension?: string | undefined;
  readonly playback?: PlaybackName | undefined;
  readonly timing?: { readonly [Key in keyof Timing]?: Timing[Key] | undefined };
  readonly motion?: MotionOverrides;
}

export function captureGate(source: BlockSource, request: GateRequest): { gate: Gate; warnings: string[] } {
  const { id, name, playback, timing } = request;
  // It is measured again below, and would be wrong for another pose.
  const { raisedBy, ...capture } = request.capture;
  const blocks = capturedBlocks(source, capture);
  const stance = stanceOf(source, blocks, request);
  const asked = request.motion ?? {};
  const fits = capture.fit === true && stance.pose === 'open';
  const motion = withTravel(
    source,
    blocks,
    stance,
    fits ? withDoorway(source, blocks, stance, asked) : asked,
  );
  const { leaves, warnings } = buildLeaves(blocks, stance, seedsOf(capture), motion);
  const isRaised =
    fits && stance.type === 'SLIDING' && asked.direction !== 'LATERAL' && asked.travel === undefined;
  const stub = isRaised ? leafFromStub(source, blocks, stance.facing) : undefined;
  const kept = isRaised ? withRaisedBy(capture, source, blocks, stance.facing) : capture;
  if (stance.type === 'DRAWBRIDGE' && stance.pose === 'closed' && shapeOf(cellsOf(blocks)).isFlat)
    warnings.push('The drawbridge lies flat. If it is lowered, capture it in the open pose.');

  const gate = createGate({
    id,
    name,
    type: stance.type,
    facing: stance.facing,
    source: describeSource(source, request, blocks[0]!.pos),
    playback,
    timing,
    leaves: (stub ? [stub] : leaves).map((leaf) => ({ ...leaf, capture: kept })),
  });
  return { gate: withHiding(withAttachments(gate, source, blocks)), warnings };
}

/** Gives the closed blocks another type's leaves and motion. It needs no world. */
export function retypeGate(gate: Gate, type: GateType, facing: Facing): Gate {
  const { capture } = gate.leaves[0]!;
  const seeds = capture?.pose === 'closed' ? seedsOf(capture) : [];
  const { leaves } = buildLeaves(gate.leaves.flatMap(closedBlocks), { type, facing, pose: 'closed' }, seeds);
  const retyped = leaves.map((leaf, index) => {
    const { motion } = leaf;
    const distance = type === 'SLIDING' ? capture?.raisedBy : undefined;
    const raised = distance !== undefined && motion.kind === 'slide' && { motion: { ...motion, distance } };
    return succeed(gate, index, { ...leaf, ...raised }, leaves.length);
  });
  return withHiding(carryRigging(gate, { ...gate, type, facing, leaves: retyped }));
}

/** A new leaf in the place of an old one, whose name and unknown keys it keeps unless the leaves were split anew. */
export function succeed(gate: Gate, index: number, leaf: Leaf, leafCount: number): Leaf {
  const { capture } = gate.leaves[0]!;
  if (leafCount !== gate.leaves.length) return { ...leaf, ...(capture && { capture }) };
  const { openBlocks, ...kept } = gate.leaves[index]!;
  return { ...kept, ...leaf };
}

export function capturedBlocks(source: BlockSource, capture: Capture): CapturedBlock[] {
  const { blocks, problem } = runScan(source, capture);
  if (problem) throw new GatewrightError(problem.message);
  return blocks.map((block) => {
    const blockEntity = source.blockEntityAt?.(block.pos[0], block.pos[1], block.pos[2]);
    return blockEntity === undefined ? block : { ...block, blockEntity };
  });
}

export function seedsOf({ scan }: Capture): BlockPos[] {
  return scan.mode === 'flood' ? scan.seeds : [];
}

function closedBlocks({ anchor, blocks }: Leaf): CapturedBlock[] {
  return blocks.map(({ at, ...block }) => ({ pos: toWorld(anchor, at), ...block }));
}

function cellsOf(blocks: readonly PlacedBlock[]): BlockPos[] {
  return blocks.map(({ pos }) => pos);
}

function stanceOf(source: BlockSource, blocks: readonly PlacedBlock[], request: GateRequest): Stance {
  const { capture, type, facing, motion = {} } = request;
  const { scan, pose, fit } = capture;
  // A grid is drawn from its bottom left corner, so its own normal points at whoever drew it.
  const viewer = scan.mode === 'grid' ? farAlong(scan.anchor, gridSteps(scan)[2]) : undefined;
  const infer = (as?: GateType): Stance =>
    inferStance(source, blocks, { type: as, facing, pose, fit, viewer });
  const stance = infer(type);
  if (type) return stance;

  const wantsSlide =
    (motion.direction ?? motion.travel) !== undefined || motion.clip === true || motion.hide === true;
  const wantsSwing = (motion.hinge ?? motion.axis ?? motion.degrees) !== undefined;
  if (wantsSlide && !slides(stance.type)) return infer('SLIDING');
  if (wantsSwing && motion.axis) return infer(motion.axis[1] === 0 ? 'DRAWBRIDGE' : 'DOUBLE_DOORS');
  return wantsSwing && slides(stance.type) ? infer('DRAWBRIDGE') : stance;
}

function farAlong(from: Vec3, step: Vec3): Vec3 {
  return add(from, [step[0] * 1000, 0, step[2] * 1000]);
}

function withDoorway(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  { type, facing }: Stance,
  motion: MotionOverrides,
): MotionOverrides {
  const isAsked = (motion.hinge ?? motion.axis ?? motion.degrees ?? motion.direction) !== undefined;
  return type === 'DOUBLE_DOORS' && !isAsked
    ? { ...motion, hinge: doorwayHinge(source, blocks, facing) }
    : motion;
}

/** A raised portcullis has travelled as far as it hangs above the ground. */
function withTravel(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  stance: Stance,
  motion: MotionOverrides,
): MotionOverrides {
  const isRaised = stance.type === 'SLIDING' && stance.pose === 'open' && motion.direction !== 'LATERAL';
  if (!isRaised || motion.travel !== undefined) return motion;
  const cells = cellsOf(blocks);
  const limit = stepsAcross(cells, UP) + 2;
  const drop = new Probe(source, cells).freeSteps(DOWN, limit);
  return drop > 0 && drop < limit ? { ...motion, travel: drop } : motion;
}

export function describeSource(
  source: BlockSource,
  { info, dimension }: Pick<GateRequest, 'info' | 'dimension'>,
  pos: BlockPos,
): Partial<GateSource> {
  if (!info) return { dimension: dimension ?? OVERWORLD };
  const { kind, origin, dataVersion, gameVersion } = info;
  const last = (step: number): number => {
    let y = pos[1];
    while (Math.abs(y) < MAX_HEIGHT && source.blockAt(pos[0], y + step, pos[2]) !== 'outside') y += step;
    return y;
  };
  return {
    kind,
    ...identityOf(info, dimension ?? info.dimensions[0]?.name ?? OVERWORLD),
    origin,
    dataVersion,
    gameVersion,
    height: kind === 'world' ? { min: last(-1), max: last(1) } : null,
  };
}
