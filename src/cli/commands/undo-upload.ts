import type { Command } from 'commander';
import { integer } from '../arguments.ts';
import { printJson } from '../output.ts';
import { rowLine, showReport, withRemoteOptions, withTarget, type RemoteOptions } from '../remote.ts';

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
      withTarget(options, async (target, task) => {
        const { listRuns, undoUpload } = await import('../../main/upload/undo.ts');
        if (!options.list)
          return showReport(
            await undoUpload(target, { runId: options.run, force: options.force }, task),
            options,
          );
        const runs = listRuns(target);
        if (options.json) return printJson(runs);
        for (const { id, startedAt, gateNames } of runs)
          console.log(rowLine(String(id), startedAt, gateNames.join(', ')));
      }),
    );
}
