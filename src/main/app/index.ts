// The desktop app's main process, and the only folder of it that imports Electron. This file starts it.
// shell/ has the window and its guards, handlers/ answers the window's calls, and workers/ runs the slow ones
// in threads.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { fileError, makeFolder } from '../storage/files.ts';
import { homePath } from '../storage/home.ts';
import { HANDLERS } from './handlers/handlers.ts';
import { answerCalls } from './shell/ipc.ts';
import { requestOpen } from './shell/open-requests.ts';
import { registerScheme, serveRenderer } from './shell/protocol.ts';
import { createWindow } from './shell/window.ts';

function pathsIn(argv: readonly string[], workingFolder: string): string[] {
  return argv
    .slice(1)
    .filter((arg) => !arg.startsWith('-'))
    .map((arg) => resolve(workingFolder, arg))
    .filter((path) => path !== resolve(app.getAppPath()) && existsSync(path));
}

function start(): void {
  let window: BrowserWindow | undefined;
  requestOpen(window, pathsIn(process.argv, process.cwd()));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    requestOpen(window, [path]);
  });
  app.on('second-instance', (_, argv, workingFolder) => {
    if (window?.isMinimized()) window.restore();
    window?.focus();
    requestOpen(window, pathsIn(argv, workingFolder));
  });
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => {
    serveRenderer();
    window = createWindow();
    answerCalls(window, HANDLERS);
  });
}

try {
  makeFolder(homePath());
} catch (error) {
  dialog.showErrorBox(
    'Gatewright cannot start',
    fileError('make the home folder', homePath(), error).message,
  );
  app.exit(1);
}
app.setPath('userData', homePath('window'));
// Without these, Mesa's software renderer is refused, and a machine with no graphics card has no WebGL.
app.commandLine.appendSwitch('ignore-gpu-blocklist');
if (process.platform === 'linux' && !app.commandLine.hasSwitch('use-angle'))
  app.commandLine.appendSwitch('use-angle', 'gl');
registerScheme();

// Two windows on one home would overwrite each other's draft and settings.
if (app.requestSingleInstanceLock()) start();
else app.quit();
