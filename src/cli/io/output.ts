import type { PlacedBlock } from '../../core/blocks/block-state.ts';
import { fileError } from '../../main/storage/files.ts';

export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** A reader such as `head` may stop early. That is no failure, and the command goes on to its own exit code. */
export function reportFailedOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', () => {});
  process.stdout.once('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    console.error(`gatewright: ${fileError('write', 'the output', error).message}`);
    process.exitCode = EXIT_FAILURE;
  });
}

export function blockLine({ pos, state }: PlacedBlock): string {
  return `${pos[0]} ${pos[1]} ${pos[2]} ${state}\n`;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function warn(message: string): void {
  console.error(`warning: ${message}`);
}

/** Each text takes the place of the last, on a terminal only. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Names and messages come from files and servers, and must not send control codes to the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
