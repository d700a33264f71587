// The command line. Each file in commands/ exports a `register` function, and this file finds them all, runs
// the chosen command and turns its failure into a message and an exit code. The work itself is done by the
// functions that the window calls too.
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../core/base/errors.ts';
import { EXIT_FAILURE, EXIT_USAGE, printable, reportFailedOutput } from './io/output.ts';
import { dieWithLauncher } from './io/signals.ts';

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

reportFailedOutput();
dieWithLauncher();

try {
  await program.parseAsync(process.argv, { from: 'node' });
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = EXIT_USAGE;
  } else {
    console.error(`gatewright: ${printable(messageOf(error))}`);
    process.exitCode = EXIT_FAILURE;
  }
}
