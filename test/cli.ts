import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { scratchFolder } from './scratch.ts';

export const BIN = resolve(import.meta.dirname, '../bin/gatewright.js');

/** Runs the built command line as a user would, with a home of its own unless `env` names one. */
export function gatewright(args, env = {}) {
  const options = { env: { ...process.env, GATEWRIGHT_HOME: scratchFolder(), ...env }, maxBuffer: Infinity };
  return new Promise((done) => {
    execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      done({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
