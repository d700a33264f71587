import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../core/errors.ts';
import { EXIT_FAILURE, EXIT_USAGE, printable } from './output.ts';

const commands = import.meta.glob<(program: Command) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'register',
});

const program = new Command('gatewright')
  .description(
    'Captures, checks and uploads Minecraft gates. With no command, or only a path, it opens the window.',
  )
  .version(manifest.version)
  .showHelpAfterError('Add --help to see the usage.')
  .exitOverride();
for (const register of Object.values(commands)) register(program);

// A reader such as `head` may stop early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : EXIT_FAILURE),
);

// Where the launcher started us on Electron's Node, killing it must stop us too.
if (process.channel) {
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  process.channel.unref();
}

try {
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else {
    console.error(`gatewright: ${printable(messageOf(error))}`);
    process.exitCode = EXIT_FAILURE;
  }
}
