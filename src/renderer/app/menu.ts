import type { MenuItem } from '../../preload/contract/app-calls.ts';
import { call, onAppEvent } from '../state/bridge.ts';
import { isEnabled } from '../state/command.ts';
import { allCommands, currentState, onStateChange, runCommand } from '../state/registry.ts';
import { isDialogOpen } from '../ui/dialog.tsx';
import { attempt } from '../ui/notices.ts';

const REFRESH_MS = 120;

/** Keeps the native menu in step with the commands. */
export function connectMenu(): void {
  const commands = allCommands();
  let shown = '';
  let timer: number | undefined;
  const refresh = (): void => {
    timer = undefined;
    const state = currentState();
    const items = Object.entries(commands).map(([id, command]): MenuItem => {
      const [menu, group] = command.menu;
      return {
        id,
        menu,
        group,
        label: command.label,
        keys: command.keys?.[0],
        enabled: isEnabled(command, state),
        checked: command.isChecked?.(state),
      };
    });
    if (JSON.stringify(items) === shown) return;
    shown = JSON.stringify(items);
    void attempt(() => call('setMenu', items));
  };
  onStateChange(() => (timer ??= window.setTimeout(refresh, REFRESH_MS)));
  onAppEvent('command', ({ id }) => {
    if (commands[id] && !isDialogOpen()) runCommand(commands[id]);
  });
  refresh();
}
