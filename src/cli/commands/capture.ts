import type { Command } from 'commander';
import { captureOptions, misuseOf, type CaptureOptions } from '../../main/batch/options.ts';
import { captureBatch } from '../capture/batch.ts';
import { captureToFile } from '../capture/capture-file.ts';
import { warn } from '../io/output.ts';
import { openWithNotices } from '../io/source.ts';

interface Options extends CaptureOptions {
  readonly output?: string;
  readonly batch?: string;
}

export function register(program: Command): void {
  const command: Command = program
    .command('capture')
    .description('capture a gate from a world or schematic into a gate file')
    .argument('[source]', 'a world or schematic; a batch list may name its own')
    .option('-o, --output <path>', 'the gate file, or the folder for a batch')
    .option(
      '--batch <file>',
      'a CSV or JSON list with a gate in each row, and these options or any setting as its columns',
    );
  for (const option of captureOptions()) command.addOption(option);

  command.action((source: string | undefined, { output, batch, ...options }: Options) => {
    if (batch !== undefined)
      return captureBatch({ list: batch, source, folder: output ?? '.', defaults: options });
    if (source === undefined) command.error("error: missing required argument 'source'");
    if (output === undefined) command.error("error: required option '-o, --output <path>' not specified");
    const misuse = misuseOf(options);
    if (misuse) command.error(`error: ${misuse}`);
    const { summary, warnings } = captureToFile(openWithNotices(source), options, output);
    warnings.forEach(warn);
    console.log(summary);
  });
}
