import { rmSync } from 'node:fs';
import { Menu, nativeTheme } from 'electron';
import { draftSchema, type APP_CALLS } from '../../../preload/contract/app-calls.ts';
import { writeWholeFile } from '../../storage/files.ts';
import { homePath } from '../../storage/home.ts';
import { allowPaths, chosenPath } from '../shell/chosen-paths.ts';
import type { Handlers } from '../shell/ipc.ts';
import { menuTemplate } from '../shell/menu.ts';
import { takeWaitingPaths } from '../shell/open-requests.ts';
import { changeSettings, readHomeJson, settings } from '../shell/settings.ts';
import { askPageBeforeClosing, closeWindow, send } from '../shell/window.ts';

const DRAFT_FILE = 'draft.json';

export const APP_HANDLERS: Handlers<typeof APP_CALLS> = {
  start() {
    askPageBeforeClosing();
    const draft = readHomeJson(DRAFT_FILE, draftSchema);
    allowPaths(draft?.paths ?? []);
    return { preferences: settings().preferences, paths: takeWaitingPaths(), draft };
  },
  setPreferences(preferences) {
    nativeTheme.themeSource = preferences.theme;
    changeSettings({ preferences });
  },
  setMenu(items, { window }) {
    const template = menuTemplate(items, process.platform, (id) => send(window, { kind: 'command', id }));
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  },
  keepDraft(draft) {
    if (draft)
      writeWholeFile(homePath(DRAFT_FILE), JSON.stringify({ ...draft, paths: draft.paths.map(chosenPath) }));
    else rmSync(homePath(DRAFT_FILE), { force: true });
  },
  close: (_, { window }) => closeWindow(window),
};
