import type { Command } from 'commander';
import { count } from '../../core/base/text.ts';
import type { BlockState } from '../../core/blocks/block-state.ts';
import { cellKey, type BlockPos } from '../../core/blocks/position.ts';
import { Overlay } from '../../core/edit/overlay.ts';
import { fill, replace } from '../../core/edit/place.ts';
import { boxSelection } from '../../core/edit/selection.ts';
import { resolveDimension } from '../../main/blocks/dimensions.ts';
import { saveEdits } from '../../main/sources/save-edits.ts';
import { openWritable } from '../../main/sources/writable.ts';
import { position, state } from '../io/arguments.ts';
import { warn } from '../io/output.ts';
import { DIMENSION_OPTION } from '../io/source.ts';

interface Options {
  readonly from: BlockPos;
  readonly to: BlockPos;
  readonly block: BlockState;
  readonly replace?: BlockState;
  readonly exact?: true;
  readonly dimension?: string;
}

export function register(program: Command): void {
  program
    .command('fill')
    .description('fill a box of a world with one block, after backing up what changes')
    .argument('<world>', 'a world of 1.13 or later')
    .requiredOption('--from <x,y,z>', 'one corner', position)
    .requiredOption('--to <x,y,z>', 'the opposite corner', position)
    .requiredOption('--block <state>', 'such as stone or oak_log[axis=x]', state)
    .option('--replace <state>', 'change only these blocks', state)
    .option('--exact', 'do not connect fences, bars, walls and stairs')
    .option(...DIMENSION_OPTION)
    .action((path: string, options: Options) => {
      const { from, to, block } = options;
      const world = openWritable(path);
      world.info.notices?.forEach(warn);
      const dimension = resolveDimension(world.info, options.dimension);
      const source = world.blocks(dimension);
      const chunk = source.chunkAt(from[0] >> 4, from[2] >> 4);
      const session = {
        source,
        edits: Overlay.EMPTY,
        dataVersion: chunk?.status === 'ready' ? chunk.dataVersion : null,
      };
      const selection = boxSelection(from, to);
      const { patches } = options.replace
        ? replace(session, selection, [options.replace], block, options)
        : fill(session, selection, block, options);

      const label = `Fill ${cellKey(from)} to ${cellKey(to)} with ${block}`;
      const { blocks, chunks, backup, warnings } = saveEdits({
        path,
        dimension,
        patches,
        versions: world.versionsRead(),
        label,
      });
      warnings.forEach(warn);
      if (!backup) return console.log('No block needed changing.');
      console.log(
        `Changed ${count(blocks, 'block')} in ${count(chunks.length, 'chunk')}. The backup is ${backup.id}.`,
      );
    });
}
