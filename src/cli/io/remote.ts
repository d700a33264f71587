// What the commands that talk to a server share.
import { InvalidArgumentError, type Command } from 'commander';
import { GatewrightError } from '../../core/base/errors.ts';
import { count, foldName } from '../../core/base/text.ts';
import type { LiveGate } from '../../core/servers/live.ts';
import { headersProblem, serverUrlSchema } from '../../core/servers/profile.ts';
import { isSuccess, type Report, type ReportRow, type UploadProgress } from '../../core/servers/sync/plan.ts';
import type { Endpoint, Task } from '../../main/upload/connect.ts';
import { integer, outputFile } from './arguments.ts';
import { EXIT_FAILURE, printable, printJson, showProgress } from './output.ts';
import { interruption } from './signals.ts';

export interface RemoteOptions {
  readonly api: string;
  readonly login?: string;
  readonly header?: readonly string[];
  readonly concurrency?: number;
  readonly timeout?: number;
  readonly force?: boolean;
  readonly json?: boolean;
  readonly report?: string;
}

export function withRemoteOptions(command: Command): Command {
  return command
    .requiredOption('--api <url>', 'the server; GATEWRIGHT_TOKEN is its token or API key', serverUrl)
    .option('--login <name>', 'sign in as this user, with the password in GATEWRIGHT_PASSWORD')
    .option(
      '--header <line>',
      '"Name: value" for an access proxy; may be repeated, or put one a line in GATEWRIGHT_HEADERS',
      (line: string, earlier: string[] = []) => [...earlier, line],
    )
    .option('--concurrency <n>', 'how many gates at a time (default: 4)', integer(1, 32))
    .option('--timeout <seconds>', 'how long to wait for each reply (default: 30)', integer(1, 3600))
    .option('--report <file>', 'also save the result, as .json or .csv', outputFile)
    .option('--json', 'print the result as JSON');
}

function serverUrl(text: string): string {
  const { data, error } = serverUrlSchema.safeParse(text);
  if (error) throw new InvalidArgumentError(`${error.issues[0]!.message}.`);
  return data;
}

/** Not an option's parser, since commander would quote the secret in its error. */
function headersOf({ header = [] }: RemoteOptions): Record<string, string> {
  const lines = [...(process.env.GATEWRIGHT_HEADERS?.split('\n') ?? []), ...header];
  const headers = lines
    .filter((line) => line.trim() !== '')
    .map((line, index): [string, string] => {
      const colon = line.indexOf(':');
      if (colon < 0) throw new GatewrightError(`Write request header ${index + 1} as "Name: value".`);
      return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
    });
  const problem = headersProblem(headers);
  if (problem) throw new GatewrightError(problem);
  return Object.fromEntries(headers);
}

/** Opens the library for some work, which the first Ctrl+C cancels. */
export async function withEndpoint(
  options: RemoteOptions,
  work: (endpoint: Endpoint, task: Task) => Promise<void>,
): Promise<void> {
  // Loaded here, so that no other command waits for SQLite.
  const { openLibraryDatabase } = await import('../../main/library/database.ts');
  const { profileAt } = await import('../../main/upload/profiles.ts');
  const db = openLibraryDatabase();
  const signal = interruption();
  try {
    const stored = profileAt(db, options.api);
    const {
      login = stored.login,
      concurrency = stored.concurrency,
      timeout = stored.timeoutSeconds,
    } = options;
    const secret = {
      token: process.env.GATEWRIGHT_TOKEN?.trim(),
      password: process.env.GATEWRIGHT_PASSWORD,
      headers: headersOf(options),
    };
    const profile = { ...stored, login, concurrency, timeoutSeconds: timeout };
    await work({ db, profile, secret }, { signal, onProgress });
  } finally {
    db.close();
  }
}

function onProgress({ phase, done, total }: UploadProgress): void {
  showProgress(done < total ? `${phase} ${done} of ${total}` : '');
}

/** By id, name or structure. With none named, all of them. */
export function chooseGates(gates: readonly LiveGate[], wanted: readonly string[]): readonly LiveGate[] {
  if (wanted.length === 0) return gates;
  return wanted.flatMap((word) => {
    const found = gates.filter(({ key, serverId, name, structure }) =>
      [key, String(serverId), name, structure].some((each) => foldName(each) === foldName(word)),
    );
    if (found.length === 0)
      throw new GatewrightError(`The server has no gate "${word}". download --list shows its gates.`);
    return found;
  });
}

export function rowLine(word: string, name: string, detail: string): string {
  return printable(`${word.padEnd(10)} ${name}${detail && `: ${detail}`}`);
}

/** "3 gates: 2 created, 1 failed" */
export function tally(words: readonly string[]): string {
  const parts = [...Map.groupBy(words, (word) => word)].map(([word, all]) => `${all.length} ${word}`);
  return [count(words.length, 'gate'), parts.join(', ')].filter(Boolean).join(': ');
}

/** @param isNews Whether a note has not been printed yet. */
export async function showReport(
  report: Report,
  options: RemoteOptions,
  isNews: (note: string) => boolean = () => true,
): Promise<void> {
  if (options.json) printJson(report);
  else {
    for (const row of report.rows)
      console.log([reportLine(row), ...row.notes.filter(isNews).map(noteLine)].join('\n'));
    console.log(
      [tally(report.rows.map(({ outcome }) => outcome)), ...report.notes.map(printable)].join('\n'),
    );
  }
  if (!report.rows.every(isSuccess)) process.exitCode = EXIT_FAILURE;
  if (options.report) (await import('../../main/upload/report-file.ts')).saveReport(options.report, report);
}

function reportLine({ outcome, name, serverId, message }: ReportRow): string {
  return rowLine(outcome, serverId === null ? name : `${name} (id ${serverId})`, message);
}

export function noteLine(note: string): string {
  return `           ${printable(note)}`;
}
