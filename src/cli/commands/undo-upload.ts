import type { Command } from 'commander';
import { integer } from '../io/arguments.ts';
import { printJson } from '../io/output.ts';
import { rowLine, showReport, withRemoteOptions, withEndpoint, type RemoteOptions } from '../io/remote.ts';

interface Options extends RemoteOptions {
  readonly run?: number;
  readonly list?: boolean;
}

export function register(program: Command): void {
  withRemoteOptions(program.command('undo-upload').description('put back what an upload changed on a server'))
    .option('--run <id>', 'which upload (default: the latest)', integer(1))
    .option('--list', 'only list the uploads that can be undone')
    .option('--force', 'also where someone has changed a gate since')
    .action((options: Options) =>
      withEndpoint(options, async (endpoint, task) => {
        const { listRuns, undoUpload } = await import('../../main/upload/undo.ts');
        if (!options.list)
          return showReport(
            await undoUpload(endpoint, { runId: options.run, force: options.force }, task),
            options,
          );
        const runs = listRuns(endpoint);
        if (options.json) return printJson(runs);
        for (const { id, startedAt, gateNames } of runs)
          console.log(rowLine(String(id), startedAt, gateNames.join(', ')));
      }),
    );
}
