import './jitless.ts';
import '@fontsource-variable/inter/wght.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { openPaths } from './actions/open-paths.ts';
import { App } from './app/app.tsx';
import { keepDrafts, restoreDraft } from './app/draft.ts';
import { listenToKeys } from './app/keys.ts';
import { connectMenu } from './app/menu.ts';
import { COMMANDS } from './app/table.ts';
import { call, onAppEvent } from './state/bridge.ts';
import { mayDiscard } from './state/documents.ts';
import { savePreferences, usePreferences } from './state/preferences.ts';
import { loadServers } from './state/servers.ts';
import { isDialogOpen } from './ui/dialog.tsx';
import { commitTyping } from './ui/inputs.tsx';
import { attempt, notify } from './ui/notices.ts';
import { listenToPointer } from './viewport/pointer.ts';
import './ui/theme.css';
import './ui/controls.css';

/** Closing before then leaves the draft for the next start. */
let isRestored = false;

async function close(): Promise<void> {
  commitTyping();
  if (!(await mayDiscard())) return;
  // A home folder that cannot be written must not keep the window open.
  await Promise.allSettled([savePreferences(), isRestored && call('keepDraft', null)]);
  await call('close');
}

onAppEvent('open', ({ paths }) => {
  if (isDialogOpen()) notify('info', 'Close this dialog first, then open that again.');
  else void attempt(() => openPaths(paths));
});
let closing: Promise<unknown> | null = null;
onAppEvent('close-requested', () => {
  closing ??= attempt(close).then(() => (closing = null));
});

const { preferences, paths, draft } = await call('start');
usePreferences.setState(preferences);
listenToKeys(Object.values(COMMANDS));
listenToPointer();
connectMenu(COMMANDS);
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
if (preferences.serverId) await attempt(loadServers);
if (draft) await attempt(() => restoreDraft(draft));
isRestored = true;
keepDrafts();
await attempt(() => openPaths(paths));
