// Capture in one click. Start here, where scans are tried until one gives something shaped like a leaf. stance.ts
// then infers the type, facing and pose from what probe.ts finds around it.
import type { BlockSource } from '../../blocks/block-source.ts';
import { length, subtract, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { isDiagonal, type Facing } from '../../gate/facing.ts';
import type { GateType } from '../../gate/gate.ts';
import { floodScanSchema, type Capture, type FloodScan } from '../../gate/scan.ts';
import { isLeak } from '../scan/problem.ts';
import { runScan, type Scanned } from '../scan/run-scan.ts';
import { isLeafLike, shapeOf, type Shape } from '../scan/shape.ts';
import { inferStance } from './stance.ts';

export interface Inference {
  /** Running it with `runScan` gives `scanned` again. */
  readonly capture: Capture;
  readonly scanned: Scanned;
  readonly type: GateType;
  readonly facing: Facing;
}

/** A click may take in more than a scan's default limits, up to the most that the API's forms accept. */
const CLICK_LIMITS = { maxBlocks: 2000, maxRadius: 50 };

interface Attempt {
  readonly scan: FloodScan;
  readonly scanned: Scanned;
  /** Null where the scan leaked. */
  readonly shape: Shape | null;
}

/** @param viewer Decides the facing where the build does not. */
export function inferCapture(source: BlockSource, clicked: BlockPos, viewer?: Vec3): Inference {
  const defaults = floodScanSchema.parse({ mode: 'flood', seeds: [clicked] });
  const found = findLeaf(source, { ...defaults, ...CLICK_LIMITS });
  if (!found) {
    const capture = closedCapture(defaults);
    return { capture, scanned: runScan(source, capture), type: 'SLIDING', facing: 'south' };
  }

  const { scan, scanned } = found;
  const radius = scanned.blocks.reduce((most, { pos }) => Math.max(most, length(subtract(pos, clicked))), 0);
  const settled = closedCapture({
    ...scan,
    only: scanned.materials,
    maxBlocks: scanned.blocks.length > defaults.maxBlocks ? scan.maxBlocks : defaults.maxBlocks,
    maxRadius: radius > defaults.maxRadius ? scan.maxRadius : defaults.maxRadius,
  });
  const final = runScan(source, settled);
  const { type, facing, pose } = inferStance(source, final.blocks, { viewer });
  return { capture: { ...settled, pose }, scanned: final, type, facing };
}

export function closedCapture(scan: Capture['scan']): Capture {
  return { scan, pose: 'closed', added: [], removed: [] };
}

/** Tries the plainest fill first, and adds settings only while the result is no leaf. */
function findLeaf(source: BlockSource, scan: FloodScan): Attempt | undefined {
  const attempt = (settings: Partial<FloodScan>): Attempt => {
    const changed = { ...scan, ...settings };
    const scanned = runScan(source, closedCapture(changed));
    const isWhole = scanned.blocks.length > 0 && !isLeak(scanned.problem);
    return {
      scan: changed,
      scanned,
      shape: isWhole ? shapeOf(scanned.blocks.map(({ pos }) => pos)) : null,
    };
  };
  const isLeaf = ({ shape }: Attempt): boolean => shape !== null && isLeafLike(shape);
  const followsWall = (next: Attempt, last: Attempt): boolean =>
    isLeaf(next) && isDiagonal(next.shape!.facing) && next.scanned.blocks.length > last.scanned.blocks.length;

  const plain = attempt({});
  if (plain.scanned.blocks.length === 0) return undefined;
  for (const plane of [false, true]) {
    const faces = plane ? attempt({ plane }) : plain;
    // The columns of a thin 45° wall meet only at their edges.
    if (faces.shape && !faces.shape.isFlat && faces.shape.width < 2) {
      const edges = attempt({ plane, diagonal: true });
      if (followsWall(edges, faces)) return edges;
      if (!plane && !isLeaf(edges)) {
        const inPlane = attempt({ plane: true, diagonal: true });
        if (followsWall(inPlane, faces)) return inPlane;
      }
    }
    if (isLeaf(faces)) return faces;
  }
  return plain.shape ? plain : undefined;
}
