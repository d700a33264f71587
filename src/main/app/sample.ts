import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { homePath } from '../home.ts';

/** The installed castle is read-only, so the user gets a copy that they can edit. */
export function ownSampleCastle(): string {
  const path = homePath('Sample castle');
  if (!existsSync(path)) {
    copyFolder(join(app.getAppPath(), 'resources/sample-castle'), `${path}.part`);
    renameSync(`${path}.part`, path);
  }
  return path;
}

/** `cpSync` cannot read inside the packaged app's archive. */
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const name of readdirSync(from)) {
    if (statSync(join(from, name)).isDirectory()) copyFolder(join(from, name), join(to, name));
    else writeFileSync(join(to, name), readFileSync(join(from, name)));
  }
}
