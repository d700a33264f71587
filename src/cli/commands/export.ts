import type { Command } from 'commander';
import { GatewrightError } from '../../core/errors.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { writeDataPack } from '../../main/export/datapack/write-data-pack.ts';
import { listGateFiles, readGateFile } from '../../main/library/gate-files.ts';
import { oneOf } from '../arguments.ts';
import { warn } from '../output.ts';

interface Options {
  readonly format: keyof typeof FORMATS;
  readonly output: string;
  readonly gameVersion?: string;
  readonly namespace?: string;
}

const FORMATS = { datapack: exportDataPack };

export function register(program: Command): void {
  const formats = Object.keys(FORMATS);
  program
    .command('export')
    .description('write gates in another format')
    .argument('<gate...>', '.gate.json files or folders of them')
    .requiredOption('--format <name>', formats.join(', '), oneOf(formats))
    .requiredOption('-o, --output <file>', 'the file to write')
    .option('--game-version <release>', "for a data pack, such as 1.21.4 (default: that of the gate's save)")
    .option('--namespace <name>', "for a data pack's functions (default: gatewright)")
    .action((paths: string[], options: Options) => {
      const gates = listGateFiles(paths).map(readGateFile);
      if (gates.length === 0) throw new GatewrightError(`There are no gate files in ${paths.join(', ')}.`);
      FORMATS[options.format](gates, options);
    });
}

function exportDataPack(gates: readonly Gate[], options: Options): void {
  const { gameVersion, prefixes, warnings } = writeDataPack(options.output, gates, options);
  warnings.forEach(warn);
  console.log(`Wrote ${options.output} for Minecraft ${gameVersion}.`);
  for (const prefix of prefixes) console.log(`/function ${prefix}/toggle`);
}
