import type { Command } from 'commander';
import { compact } from 'es-toolkit';
import { GatewrightError } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import type { BlockSource } from '../../core/blocks/block-source.ts';
import { boxAround } from '../../core/blocks/box.ts';
import { cellKey, type BlockPos } from '../../core/blocks/position.ts';
import { captureGate } from '../../core/capture/capture-gate.ts';
import { compareFinds, type FoundGate } from '../../core/capture/finder/find.ts';
import { blockCount } from '../../core/gate/gate.ts';
import { captureOptions, type CaptureOptions } from '../../main/batch/options.ts';
import { searchGates } from '../../main/search/search-gates.ts';
import { captureFinds } from '../capture/finds.ts';
import { position } from '../io/arguments.ts';
import { printJson, showProgress, warn } from '../io/output.ts';
import { DIMENSION_OPTION, openWithNotices } from '../io/source.ts';

interface Options extends CaptureOptions {
  readonly from?: BlockPos;
  readonly to?: BlockPos;
  readonly capture?: string;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('find')
    .description('list the likely gates in a world or schematic, best first')
    .argument('<source>', 'a world or schematic')
    .option('--from <x,y,z>', 'one corner of the box to search', position)
    .option('--to <x,y,z>', 'the opposite corner', position)
    .option(...DIMENSION_OPTION)
    .option('--json', 'print JSON')
    .option(
      '--capture <folder>',
      'write a gate file for each; those that are there keep their ids and names',
    );
  for (const option of captureOptions(['Place:'])) command.addOption(option.helpGroup('With --capture:'));

  command.action(async (path: string, { from, to, dimension, json, capture, ...place }: Options) => {
    const [flag] = Object.keys(place);
    if (flag && capture === undefined) command.error(`error: --${flag} needs --capture`);
    if (!from !== !to) command.error('error: give both --from and --to, or neither');
    const area = from && to && boxAround([from, to]);
    const found: FoundGate[] = [];
    let damaged = 0;
    const source = openWithNotices(path);
    for await (const update of searchGates(source, { dimension, area })) {
      found.push(...update.gates);
      damaged = update.damagedChunks;
      showProgress(
        `${update.regionsDone} of ${count(update.regionCount, 'region')}, ${count(found.length, 'gate')}`,
      );
    }
    showProgress('');
    if (damaged > 0) warn(`${count(damaged, 'damaged chunk')} could not be searched.`);

    found.sort(compareFinds);
    const files =
      capture === undefined ? undefined : captureFinds(source, found, capture, { ...place, dimension });
    if (json)
      printJson(
        found.map((gate, index) => ({
          ...summaryOf(gate, source.blocks(dimension)),
          dimension,
          path: files?.[index]?.file,
        })),
      );
    else if (found.length === 0) console.error('No likely gate was found.');
    else if (files) for (const { summary } of compact(files)) console.log(summary);
    else console.log(found.map(lineOf).join('\n'));
  });
}

/** `capture --batch` takes these. A fill from `seed` alone may select other blocks than `scan` does. */
function summaryOf(found: FoundGate, world: BlockSource): object {
  const { type, min, max, facing, capture, seed, score } = found;
  const { pose, scan } = capture;
  return { type, min, max, blockCount: blocksCaptured(found, world), facing, pose, seed, score, scan };
}

/** More than stand there if it is a stub, or if something hangs on it. */
function blocksCaptured({ capture, type, facing, blocks }: FoundGate, world: BlockSource): number {
  try {
    return blockCount(captureGate(world, { id: 'found', name: 'Found', capture, type, facing }).gate);
  } catch (error) {
    // It is still listed, and capturing it says what is wrong.
    if (error instanceof GatewrightError) return blocks.length;
    throw error;
  }
}

function lineOf({ score, type, blocks, min, max, capture, seed }: FoundGate): string {
  const where = `from ${cellKey(min)} to ${cellKey(max)}${capture.pose === 'open' ? ', open' : ''}`;
  return `${score.toFixed(2)}  ${type.padEnd(12)}  ${count(blocks.length, 'block')} ${where}  --click ${cellKey(seed)}`;
}
