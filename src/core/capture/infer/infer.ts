// Capture in one click. Start here, where scans are tried until one gives something shaped like a leaf. floor.ts
// and sheet.ts correct it, and stance.ts then infers the type, facing and pose from what probe.ts finds around it.
import { cellAt, type BlockSource } from '../../blocks/block-source.ts';
import { length, subtract, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { supportStep } from '../../blocks/support.ts';
import { isDiagonal, type Facing } from '../../gate/facing.ts';
import type { GateType } from '../../gate/gate.ts';
import { closedCapture, floodScanSchema, type Capture, type FloodScan } from '../../gate/scan.ts';
import { runScan, type Scanned } from '../scan/run-scan.ts';
import { attempt, isLeaf, type Attempt } from './attempt.ts';
import { floorBounds } from './floor.ts';
import { corrected, withOtherDoor } from './sheet.ts';
import { inferStance } from './stance.ts';

export interface Inference {
  /** Running it with `runScan` gives `scanned` again. */
  readonly capture: Capture;
  readonly scanned: Scanned;
  readonly type: GateType;
  readonly facing: Facing;
}

/** What a click asks for, and a fill or a grid that was set by hand does not. */
export const AS_CLICKED = { attachments: true, fit: true } as const;

/** A click may take in more than a scan's default limits, up to the most that the API's forms accept. */
const CLICK_LIMITS = { maxBlocks: 2000, maxRadius: 50 };

/** @param viewer Decides the facing where the build does not. */
export function inferCapture(source: BlockSource, clicked: BlockPos, viewer?: Vec3): Inference {
  const defaults = floodScanSchema.parse({ mode: 'flood', seeds: [clicked] });
  const bounds = floorBounds(source, clicked);
  const found = findLeaf(source, { ...defaults, ...CLICK_LIMITS, ...(bounds.length > 0 && { bounds }) });
  if (!found) {
    const capture = { ...closedCapture(defaults), ...AS_CLICKED };
    return { capture, scanned: runScan(source, capture), type: 'SLIDING', facing: 'south' };
  }

  const sheet = corrected(source, found);
  const doors = withOtherDoor(source, sheet);
  const { scan, scanned } = doors ?? sheet;
  const radius = scanned.blocks.reduce((most, { pos }) => Math.max(most, length(subtract(pos, clicked))), 0);
  const settled = closedCapture({
    ...scan,
    // Buttons go along as attachments, and so have no say in the hinge.
    only: scanned.materials.filter((name) => !supportStep(name) || supportStep(cellAt(source, clicked))),
    maxBlocks: scanned.blocks.length > defaults.maxBlocks ? scan.maxBlocks : defaults.maxBlocks,
    maxRadius: radius > defaults.maxRadius ? scan.maxRadius : defaults.maxRadius,
  });
  // Only the plane depends on how the materials were given, and only a second seed on the radius.
  const final = scan.plane || doors ? runScan(source, settled) : scanned;
  const { type, facing, pose } = inferStance(source, final.blocks, {
    viewer,
    fit: true,
    pose: doors && 'open',
  });
  return { capture: { ...settled, ...AS_CLICKED, pose }, scanned: final, type, facing };
}

/** Tries the plainest fill first, and adds settings only while the result is no leaf. */
function findLeaf(source: BlockSource, scan: FloodScan): Attempt | undefined {
  const fill = (settings: Partial<FloodScan>): Attempt => attempt(source, { ...scan, ...settings });
  const followsWall = (next: Attempt, last: Attempt): boolean =>
    isLeaf(next) && isDiagonal(next.shape.facing) && next.scanned.blocks.length > last.scanned.blocks.length;

  const plain = fill({});
  if (plain.scanned.blocks.length === 0) return undefined;
  for (const plane of [false, true]) {
    const faces = plane ? fill({ plane }) : plain;
    // The columns of a thin 45° wall meet only at their edges.
    if (faces.shape && !faces.shape.isFlat && faces.shape.width < 2) {
      const edges = fill({ plane, diagonal: true });
      if (followsWall(edges, faces)) return edges;
      if (!plane && !isLeaf(edges)) {
        const inPlane = fill({ plane: true, diagonal: true });
        if (followsWall(inPlane, faces)) return inPlane;
      }
    }
    if (isLeaf(faces)) return faces;
  }
  return plain.shape ? plain : undefined;
}
