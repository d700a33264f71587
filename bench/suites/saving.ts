import { closeSync, copyFileSync, fsyncSync, openSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { BlockState } from '../../src/core/blocks/block-state.ts';
import { blockPos, type BlockPos } from '../../src/core/blocks/position.ts';
import { OVERWORLD } from '../../src/core/blocks/source-info.ts';
import { Overlay } from '../../src/core/edit/overlay.ts';
import { fill } from '../../src/core/edit/place.ts';
import { boxSelection } from '../../src/core/edit/selection.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import { listBackups, restoreBackup } from '../../src/main/sources/restore.ts';
import { saveEdits } from '../../src/main/sources/save-edits.ts';
import { measure, scratchFolder, underLimit, withinCostOf, type Row, type Work } from '../measure.ts';
import { fullRegionWorld } from '../terrain.ts';

const BLOCKS: BlockState[] = ['minecraft:gold_block', 'minecraft:bricks'];

/** Each call fills with the next of the blocks, so that every cell changes. */
function filler(path: string, from: BlockPos, to: BlockPos, blocks = BLOCKS): () => void {
  let round = 0;
  return () => {
    const world = openSource(path);
    const session = { source: world.blocks(), edits: Overlay.EMPTY };
    const { patches } = fill(session, boxSelection(from, to), blocks[round++ % blocks.length]!);
    const { backup } = saveEdits({ path, dimension: OVERWORLD, patches, versions: world.versionsRead() });
    if (!backup) throw new Error('The fill changed nothing.');
  };
}

/** Each round starts from the terrain, since a fill of one opaque block over another changes no light. */
function overTerrain(path: string, from: BlockPos, to: BlockPos, block: BlockState): Work {
  return {
    before: () => listBackups(path).length > 0 && restoreBackup(path),
    run: filler(path, from, to, [block]),
  };
}

export async function run(): Promise<Row[]> {
  const cube = [blockPos(21, 30, 21), blockPos(120, 129, 120)] as const;
  const sheet = [blockPos(6, 100, 6), blockPos(505, 103, 505)] as const;
  const million = await measure(
    {
      'a cube of stone': overTerrain(fullRegionWorld(), ...cube, 'minecraft:stone'),
      'a cube of glowstone': overTerrain(fullRegionWorld(), ...cube, 'minecraft:glowstone'),
      'a roof over 1,024 chunks': overTerrain(fullRegionWorld(), ...sheet, 'minecraft:stone'),
    },
    { rounds: 5, warmUps: 0 },
  );

  const world = fullRegionWorld();
  const region = join(world, 'region', 'r.0.0.mca');
  const folder = scratchFolder();
  const copies = ['a', 'b'].map((name) => join(folder, name));
  const one = await measure(
    {
      save: filler(world, blockPos(5, 5, 5), blockPos(5, 5, 5)),
      copy: {
        before: () => copies.forEach((copy) => rmSync(copy, { force: true })),
        run: () => copies.forEach((copy) => copyAndSync(region, copy)),
      },
    },
    { rounds: 31, warmUps: 5 },
  );

  const copying = `Copying its ${(statSync(region).size / 2 ** 20).toFixed(0)} MB region twice`;
  return [
    ...Object.entries(million).map(([shape, time]) =>
      underLimit(`Filling a million blocks, lighting, backing up and saving: ${shape}`, time, 3000),
    ),
    withinCostOf('Saving one block, with its backup', one.save, copying, one.copy, 1),
  ];
}

/** A save does not return until it is on the disk, so neither does a copy. */
function copyAndSync(from: string, to: string): void {
  copyFileSync(from, to);
  const file = openSync(to, 'r+');
  fsyncSync(file);
  closeSync(file);
}
