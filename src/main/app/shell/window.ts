// The desktop around the page: its window, menu, dialogs, settings and keyring. This file opens the window,
// protocol.ts serves the page, and ipc.ts receives and checks its calls. chosen-paths.ts limits which files
// the page can reach.
import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { CHANNELS, type AppEvent } from '../../../preload/contract/bridge.ts';
import { PAGE_URL } from './protocol.ts';
import { changeSettings, settings } from './settings.ts';

const FIRST_SIZE = { width: 1440, height: 900 };

/** Set once the page listens. A page that has hung or died is not asked, and its draft stays on disk. */
let pageCanAnswer = false;

export function createWindow(): BrowserWindow {
  const { window: remembered, preferences } = settings();
  nativeTheme.themeSource = preferences.theme;
  const window = new BrowserWindow({
    ...(remembered && isOnScreen(remembered.bounds) ? remembered.bounds : FIRST_SIZE),
    minWidth: 960,
    minHeight: 600,
    title: 'Gatewright',
    icon: join(app.getAppPath(), 'resources/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15171c' : '#f3f4f6',
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (remembered?.isMaximized) window.maximize();
  confine(window);

  window.on('close', (event) => {
    if (!pageCanAnswer) return;
    event.preventDefault();
    send(window, { kind: 'close-requested' });
  });
  window.on('unresponsive', () => (pageCanAnswer = false));
  window.on('responsive', () => (pageCanAnswer = true));
  window.webContents.on('render-process-gone', () => {
    if (pageCanAnswer) window.reload();
    pageCanAnswer = false;
  });
  void window.loadURL(PAGE_URL);
  return window;
}

export function askPageBeforeClosing(): void {
  pageCanAnswer = true;
}

export function closeWindow(window: BrowserWindow): void {
  try {
    changeSettings({ window: { bounds: window.getNormalBounds(), isMaximized: window.isMaximized() } });
  } finally {
    window.destroy();
  }
}

export function send(window: BrowserWindow, event: AppEvent): void {
  if (!window.isDestroyed()) window.webContents.send(CHANNELS.event, event);
}

function confine({ webContents }: BrowserWindow): void {
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  webContents.session.setPermissionRequestHandler((_, permission, answer) => answer(isAllowed(permission)));
  webContents.session.setPermissionCheckHandler((_, permission) => isAllowed(permission));
}

/** The monitor that it was on may have been unplugged. */
function isOnScreen(bounds: Rectangle): boolean {
  const { x, y, width, height } = screen.getDisplayMatching(bounds).workArea;
  return (
    bounds.x < x + width &&
    bounds.x + bounds.width > x &&
    bounds.y < y + height &&
    bounds.y + bounds.height > y
  );
}
