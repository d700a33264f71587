import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileError, makeFolder } from './files.ts';

/** Where this system keeps each program's data. */
export function appDataFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA ?? join(homedir(), 'AppData', 'Roaming');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support');
  return process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
}

/** A path in the folder of the library, settings and backups, which the window and the command line share. */
export function homePath(...parts: string[]): string {
  return join(resolve(process.env.GATEWRIGHT_HOME || join(appDataFolder(), 'Gatewright')), ...parts);
}

/** The built-in server's database, once its folder is made. By default the window and `serve` share one. */
export function prepareServerDatabase(path: string = homePath('server.sqlite')): string {
  try {
    makeFolder(dirname(path));
    return path;
  } catch (error) {
    throw fileError('write', path, error);
  }
}
