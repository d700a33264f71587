import type { MenuItem } from '../../preload/contract/app-calls.ts';
import { onWatchedChange } from '../state/app-state.ts';
import { call, onAppEvent } from '../state/bridge.ts';
import { isEnabled, runCommand, type Commands } from '../state/command.ts';
import { isDialogOpen } from '../ui/dialog.tsx';
import { attempt } from '../ui/notices.ts';

const REFRESH_MS = 120;

/** Keeps the native menu in step with the commands. */
export function connectMenu(commands: Commands): void {
  let shown = '';
  let timer: number | undefined;
  const refresh = (): void => {
    timer = undefined;
    const items = Object.entries(commands).map(([id, command]): MenuItem => {
      const [menu, group] = command.menu;
      return {
        id,
        menu,
        group,
        label: command.label,
        keys: command.keys?.[0],
        enabled: isEnabled(command),
        checked: command.isChecked?.(),
      };
    });
    if (JSON.stringify(items) === shown) return;
    shown = JSON.stringify(items);
    void attempt(() => call('setMenu', items));
  };
  onWatchedChange(() => (timer ??= window.setTimeout(refresh, REFRESH_MS)));
  onAppEvent('command', ({ id }) => {
    if (commands[id] && !isDialogOpen()) runCommand(commands[id]);
  });
  refresh();
}
