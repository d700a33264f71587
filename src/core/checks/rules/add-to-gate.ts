// The fix that makes blocks beside a gate move with it.
import { clamp, sumBy } from 'es-toolkit';
import { cellAt, type BlockSource } from '../../blocks/block-source.ts';
import type { PlacedBlock } from '../../blocks/block-state.ts';
import { CellSet } from '../../blocks/cell-set.ts';
import { add, cellKey, FACE_STEPS, type Vec3 } from '../../blocks/position.ts';
import { supportStep } from '../../blocks/support.ts';
import { withAir } from '../../blocks/with-air.ts';
import { standsIn } from '../../capture/attach-world.ts';
import { withFoundRigging } from '../../capture/attachments.ts';
import { capturedPose, capturedTick, rig, standingBlocks } from '../../capture/rig.ts';
import type { Held } from '../../capture/scan/ropes.ts';
import { setGateBlocks } from '../../design/edit-blocks.ts';
import type { Fix } from '../../findings/finding.ts';
import { blockCount, type Gate } from '../../gate/gate.ts';
import { copySurroundings, surroundingsSource } from '../../gate/surroundings.ts';
import type { CheckContext } from './context.ts';

const [ALWAYS_TRIED, MAX_ADDED] = [64, 1000];

/** More blocks than half the gate are a wall, and trying them would cost several times as much as all the checks. */
function isTooMany(gate: Gate, added: number): boolean {
  const attached = sumBy(gate.leaves, (leaf) => leaf.attachments?.length ?? 0);
  return added > clamp(blockCount(gate) / 2, ALWAYS_TRIED, MAX_ADDED) || attached > MAX_ADDED;
}

/** There is none unless every block is joined to the gate as it was captured. */
export function addFix(
  { gate, around }: CheckContext,
  blocks: readonly PlacedBlock[],
): Extract<Fix, { kind: 'gate' }>[] {
  if (isTooMany(gate, blocks.length)) return [];
  const cells = blocks.map(({ pos }) => pos);
  const isWanted = isIn(cells);
  // A rope comes whole, but a torch that was left out stays out.
  const stays = (gate.leaves[0]!.capture?.removed ?? []).filter(
    (pos) => !isWanted(pos) && supportStep(cellAt(around, pos)),
  );
  const unwalled = { ...gate, surroundings: null };
  const found = withFoundRigging(unwalled, withAir(around, stays));
  const isFound = isIn(capturedPose(found).map(({ pos }) => pos));
  const isRigging = cells.some(isFound);
  const rest = blocks.filter(({ pos }) => !isFound(pos));
  const joined = withJoined(isRigging ? found : unwalled, rest, around);
  if (!joined) return [];

  const pose = capturedPose(joined);
  const isTaken = isIn(pose.map(({ pos }) => pos));
  const leaves = joined.leaves.map((leaf) => {
    if (!leaf.capture) return leaf;
    const added = [...leaf.capture.added, ...rest.map(({ pos }) => pos)];
    return {
      ...leaf,
      capture: {
        ...leaf.capture,
        added,
        removed: leaf.capture.removed.filter((pos) => !isTaken(pos)),
        ...(isRigging && { attachments: true }),
      },
    };
  });
  const stored = surroundingsSource(gate.surroundings);
  const own = pose.filter((block) => standsIn(stored, block));
  const surroundings = gate.surroundings && {
    ...gate.surroundings,
    ...copySurroundings(stored, gate.surroundings, [...cells, ...own.map(({ pos }) => pos)]),
  };
  return [{ kind: 'gate', label: 'Add to the gate', gate: { ...joined, leaves, surroundings } }];
}

function isIn(cells: readonly Vec3[]): (cell: Vec3) => boolean {
  const set = new CellSet(cells);
  return (cell) => set.has(...cell);
}

/** Blocks join a closed leaf as its own. An open one carries them, which leaves its hinge and travel alone. */
function withJoined(gate: Gate, blocks: readonly PlacedBlock[], around: BlockSource): Gate | undefined {
  const loose = new Map(blocks.map((block) => [cellKey(block.pos), block]));
  const held = gate.leaves.map((leaf) => {
    const holders = standingBlocks(gate, leaf).map(({ pos }) => pos);
    const found: Held[] = [];
    for (const on of holders) {
      for (const step of loose.size > 0 ? FACE_STEPS : []) {
        const block = loose.get(cellKey(add(on, step)));
        if (!block) continue;
        loose.delete(cellKey(block.pos));
        found.push({ ...block, on });
        holders.push(block.pos);
      }
    }
    return found;
  });
  if (loose.size > 0) return undefined;
  if (capturedTick(gate) === 0) return setGateBlocks(gate, blocks);
  return { ...gate, leaves: gate.leaves.map((leaf, index) => rig(gate, leaf, around, held[index]!)) };
}
