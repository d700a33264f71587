import type { Command } from 'commander';
import { GatewrightError } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import { boxAround } from '../../core/blocks/box.ts';
import { blockPos, type BlockPos } from '../../core/blocks/position.ts';
import { resolveDimension } from '../../main/blocks/dimensions.ts';
import { readBox } from '../../main/blocks/read-box.ts';
import { position } from '../io/arguments.ts';
import { blockLine, warn } from '../io/output.ts';
import { DIMENSION_OPTION, openWithNotices } from '../io/source.ts';

const CHARACTERS_PER_WRITE = 2 ** 16;

export function register(program: Command): void {
  program
    .command('blocks')
    .description('list the blocks in a box of a world or schematic')
    .argument('<source>', 'a world or schematic')
    .requiredOption('--from <x,y,z>', 'one corner', position)
    .requiredOption('--to <x,y,z>', 'the opposite corner', position)
    .option(...DIMENSION_OPTION)
    .action(async (path: string, options: { from: BlockPos; to: BlockPos; dimension?: string }) => {
      const source = openWithNotices(path);
      const dimension = resolveDimension(source.info, options.dimension);
      const rows = readBox(source, dimension, boxAround([options.from, options.to]));
      let text = '';
      let next = rows.next();
      for (; !next.done; next = rows.next()) {
        const { y, z, blocks } = next.value;
        for (const [x, state] of blocks) text += blockLine({ pos: blockPos(x, y, z), state });
        if (text.length < CHARACTERS_PER_WRITE) continue;
        const failure = await new Promise((written) => process.stdout.write(text, written));
        if (failure) return;
        text = '';
      }
      process.stdout.write(text);

      const { ungeneratedChunks, damaged } = next.value;
      if (ungeneratedChunks > 0)
        warn(`The box covers ${count(ungeneratedChunks, 'ungenerated chunk')}, for which nothing is listed.`);
      const [first] = damaged;
      if (first) {
        throw new GatewrightError(
          `The box covers ${count(damaged.length, 'damaged chunk')}, for which nothing is listed. ` +
            `Chunk ${first.x},${first.z} cannot be read: ${first.reason}.`,
        );
      }
    });
}
