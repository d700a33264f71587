import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { AIR, type BlockState } from '../../src/core/blocks/block-state.ts';
import { cellsOf, grow } from '../../src/core/blocks/box.ts';
import { blockPos } from '../../src/core/blocks/position.ts';
import { createGate } from '../../src/core/gate/gate-json.ts';
import { defaultMotion } from '../../src/core/gate/gate-types.ts';
import { GATE_TYPES, type Gate } from '../../src/core/gate/gate.ts';
import { leafBlocks } from '../../src/core/gate/leaf.ts';
import { copySurroundings } from '../../src/core/gate/surroundings.ts';
import { openLibraryDatabase } from '../../src/main/library/database.ts';
import { profileAt } from '../../src/main/upload/profiles.ts';
import { runUpload } from '../../src/main/upload/run.ts';
import { startServer } from '../../src/server/start-server.ts';
import { median, scratchFolder, underLimit, withinCostOf, type Row } from '../measure.ts';

const STATES: BlockState[] = ['minecraft:oak_planks', 'minecraft:spruce_log[axis=y]', 'minecraft:iron_block'];

/** 25 × 20 blocks, of each type in turn, with the surroundings that its checks read. */
function gateAt(index: number): Gate {
  const type = GATE_TYPES[index % GATE_TYPES.length]!;
  const box = { min: blockPos(100 * index, 64, 0), max: blockPos(100 * index + 24, 83, 0) };
  const placed = [...cellsOf(box)].map((pos, at) => ({ pos, state: STATES[at % STATES.length]! }));
  const sides = Map.groupBy(placed, ({ pos }) =>
    type === 'DOUBLE_DOORS' && pos[0] - box.min[0] > 12 ? 'right' : 'left',
  );
  const leaves = [...sides].map(([side, own]) => {
    const blocks = leafBlocks(box.min, own);
    return {
      anchor: box.min,
      blocks,
      motion: defaultMotion(
        type,
        'south',
        blocks.map(({ at }) => at),
        side,
      ),
    };
  });
  const surroundings = copySurroundings({ blockAt: () => AIR }, grow(box, 21), []);
  return createGate({ id: randomUUID(), name: `Gate ${index}`, type, facing: 'south', leaves, surroundings });
}

/** New gates and new databases on disk each time, so that no cache helps. The server shares the client's thread. */
async function uploadTime(amount: number): Promise<number> {
  const folder = scratchFolder();
  const sources = Array.from({ length: amount }, (_, index) => ({ gate: gateAt(index) }));
  const server = await startServer({ database: join(folder, 'server.sqlite') });
  const db = openLibraryDatabase(join(folder, 'library.sqlite'));
  const start = performance.now();
  const { rows } = await runUpload({ db, profile: profileAt(db, server.url) }, sources);
  const time = performance.now() - start;
  db.close();
  await server.close();
  const other = rows.find(({ outcome }) => outcome !== 'created');
  if (other) throw new Error(`${other.name} was ${other.outcome}: ${other.message}`);
  return time;
}

export async function run(): Promise<Row[]> {
  const hundred = median([await uploadTime(100), await uploadTime(100), await uploadTime(100)]);
  const thousand = await uploadTime(1000);
  return [
    underLimit('Check, upload and verify 100 gates of 500 blocks', hundred, 3000),
    withinCostOf('The same for 1,000 gates', thousand, '100 gates', hundred, 15),
  ];
}
