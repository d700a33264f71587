import { once } from 'node:events';
import type { Command } from 'commander';
import { prepareServerDatabase } from '../../main/storage/home.ts';
import { integer } from '../io/arguments.ts';

const DEFAULT_PORT = 5780;

export function register(program: Command): void {
  program
    .command('serve')
    .description('run the built-in gate API; GATEWRIGHT_TOKEN sets its token')
    .option('--port <n>', 'the port, or 0 for any free one', integer(0, 65535), DEFAULT_PORT)
    .option('--host <host>', 'the address to listen on; any but loopback needs a token', '127.0.0.1')
    .option('--db <file>', 'the SQLite file (default: server.sqlite beside the library)')
    .action(async ({ port, host, db }: { port: number; host: string; db?: string }) => {
      // Loaded here, so that no other command waits for Fastify.
      const { startServer } = await import('../../server/start-server.ts');
      const database = prepareServerDatabase(db);
      const server = await startServer({ database, port, host, token: process.env.GATEWRIGHT_TOKEN });
      console.log(`Listening on ${server.url}`);
      if (process.stderr.isTTY) console.error(`Its routes are described at ${server.url}/api/docs`);
      await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      await server.close();
    });
}
