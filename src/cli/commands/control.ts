import type { Command } from 'commander';
import { oneOf } from '../io/arguments.ts';
import {
  chooseGates,
  showReport,
  withEndpoint,
  withRemoteOptions,
  type RemoteOptions,
} from '../io/remote.ts';

const ACTIONS = ['open', 'close', 'repair', 'activate', 'deactivate'] as const;

export function register(program: Command): void {
  const command = program
    .command('control')
    .description('open, close, repair, activate or deactivate gates on a server')
    .argument('<action>', ACTIONS.join(', '), oneOf(ACTIONS))
    .argument('[gates...]', 'ids on the server, or names of gates or structures');
  withRemoteOptions(command)
    .option('--all', 'every gate on the server')
    .action(
      (action: (typeof ACTIONS)[number], wanted: string[], options: RemoteOptions & { all?: boolean }) => {
        if (wanted.length > 0 === Boolean(options.all))
          command.error('error: either name gates or add --all');
        return withEndpoint(options, async (endpoint, task) => {
          const { actOnGates, listLiveGates } = await import('../../main/upload/live.ts');
          const keys = chooseGates(await listLiveGates(endpoint, task), wanted).map(({ key }) => key);
          await showReport(
            await actOnGates(endpoint, keys, action === 'repair' ? 'respawn' : action, task),
            options,
          );
        });
      },
    );
}
