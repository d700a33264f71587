import type { Command } from 'commander';
import type { LiveGate } from '../../core/servers/live.ts';
import { printJson } from '../io/output.ts';
import {
  chooseGates,
  rowLine,
  showReport,
  withRemoteOptions,
  withEndpoint,
  type RemoteOptions,
} from '../io/remote.ts';

interface Options extends RemoteOptions {
  readonly output?: string;
  readonly list?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('download')
    .description("copy a server's gates into the library")
    .argument('[gates...]', 'ids on the server, or names of gates or structures (default: all)');
  withRemoteOptions(command)
    .option('-o, --output <folder>', 'also write a gate file for each')
    .option('--list', 'only list them, with their live state')
    .option('--force', 'replace changes that have not been uploaded')
    .action((wanted: string[], options: Options) =>
      withEndpoint(options, async (endpoint, task) => {
        const { listLiveGates } = await import('../../main/upload/live.ts');
        const { downloadGates } = await import('../../main/upload/download.ts');
        const { writeDownloads } = await import('../../main/upload/download-files.ts');
        const { Library } = await import('../../main/library/library.ts');
        const chosen = chooseGates(await listLiveGates(endpoint, task), wanted);
        if (options.list)
          return options.json ? printJson(chosen) : chosen.forEach((gate) => console.log(liveLine(gate)));

        const report = await downloadGates(
          endpoint,
          { keys: chosen.map(({ key }) => key), force: options.force },
          task,
        );
        const { output, force = false } = options;
        await showReport(
          output ? writeDownloads(new Library(endpoint.db), report, output, force) : report,
          options,
        );
      }),
    );
}

function liveLine({
  status,
  name,
  key,
  healthCurrent,
  healthMax,
  isActive,
  isOverridden,
  sync,
}: LiveGate): string {
  return rowLine(
    status,
    `${name} (id ${key})`,
    `${healthCurrent}/${healthMax} hp, ${isActive ? 'active' : 'inactive'}, ${sync}${isOverridden ? ', overridden' : ''}`,
  );
}
