import { existsSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { fileError, makeFolder, retryWhileBusy } from '../../storage/files.ts';
import { homePath } from '../../storage/home.ts';

/** The installed castle is read-only, so the user gets a copy that they can edit. */
export function ownSampleCastle(): string {
  const path = homePath('Sample castle');
  if (existsSync(path)) return path;
  try {
    copyFolder(join(app.getAppPath(), 'resources/sample-castle'), `${path}.part`);
    retryWhileBusy(() => renameSync(`${path}.part`, path));
  } catch (error) {
    throw fileError('write', path, error);
  }
  return path;
}

/** `cpSync` cannot read inside the packaged app's archive. */
function copyFolder(from: string, to: string): void {
  makeFolder(to);
  for (const name of readdirSync(from)) {
    if (statSync(join(from, name)).isDirectory()) copyFolder(join(from, name), join(to, name));
    else writeFileSync(join(to, name), readFileSync(join(from, name)));
  }
}
