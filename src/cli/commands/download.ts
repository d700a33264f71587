import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { GatewrightError } from '../../core/errors.ts';
import { GATE_EXTENSION, serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { foldName } from '../../core/text.ts';
import type { LiveGate } from '../../core/upload/live.ts';
import { isSuccess, type ReportRow } from '../../core/upload/plan.ts';
import { safeFileName } from '../../main/files.ts';
import { readGateFile, writeGateFile } from '../../main/library/gate-files.ts';
import { printJson } from '../output.ts';
import { rowLine, showReport, withRemoteOptions, withTarget, type RemoteOptions } from '../remote.ts';

interface Options extends RemoteOptions {
  readonly output?: string;
  readonly list?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command('download')
    .description("Copy a server's gates into the library")
    .argument('[gates...]', 'ids on the server, or names of gates or structures (default: all)');
  withRemoteOptions(command)
    .option('-o, --output <folder>', 'also write a gate file for each')
    .option('--list', 'only list them, with their live state')
    .option('--force', 'replace changes that have not been uploaded')
    .action((wanted: string[], options: Options) =>
      withTarget(options, async (target, task) => {
        const { listLiveGates } = await import('../../main/upload/live.ts');
        const { downloadGates } = await import('../../main/upload/download.ts');
        const { Library } = await import('../../main/library/library.ts');
        const chosen = choose(await listLiveGates(target, task), wanted);
        if (options.list)
          return options.json ? printJson(chosen) : chosen.forEach((gate) => console.log(liveLine(gate)));

        const report = await downloadGates(
          target,
          { keys: chosen.map(({ key }) => key), force: options.force },
          task,
        );
        const library = new Library(target.db);
        const rows = report.rows.map((row) =>
          options.output && isSuccess(row)
            ? { ...row, ...writeInto(options.output, library.gate(row.gateId), options.force) }
            : row,
        );
        await showReport({ ...report, rows }, options);
      }),
    );
}

function choose(gates: readonly LiveGate[], wanted: readonly string[]): readonly LiveGate[] {
  if (wanted.length === 0) return gates;
  return wanted.flatMap((word) => {
    const found = gates.filter(({ key, serverId, name, structure }) =>
      [key, String(serverId), name, structure].some((each) => foldName(each) === foldName(word)),
    );
    if (found.length === 0)
      throw new GatewrightError(`The server has no gate "${word}". --list shows its gates.`);
    return found;
  });
}

function liveLine({ status, name, key, healthCurrent, healthMax, isActive, sync }: LiveGate): string {
  return rowLine(
    status,
    `${name} (id ${key})`,
    `${healthCurrent}/${healthMax} hp, ${isActive ? 'active' : 'inactive'}, ${sync}`,
  );
}

/** Another gate's file is never replaced, and one that differs from the download only when asked. */
function writeInto(folder: string, gate: Gate, force: boolean = false): Partial<ReportRow> {
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${safeFileName(gate.name)}${copy > 1 ? ` ${copy}` : ''}${GATE_EXTENSION}`);
    if (existsSync(path)) {
      const existing = readOrNothing(path);
      if (existing?.id !== gate.id) continue;
      if (!force && serializeGate(existing) !== serializeGate(gate)) {
        return {
          path,
          outcome: 'conflict',
          message: `${path} differs from the server's gate. --force replaces it.`,
        };
      }
    }
    writeGateFile(path, gate);
    return { path };
  }
}

function readOrNothing(path: string): Gate | undefined {
  try {
    return readGateFile(path);
  } catch {
    return undefined;
  }
}
