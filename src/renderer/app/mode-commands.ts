import type { Command, Commands } from '../state/command.ts';
import { isInMode, showMode, type ModeId } from '../state/navigation.ts';
import { MODES } from './modes.ts';

export const MODE_COMMANDS: Commands = Object.fromEntries(
  (Object.keys(MODES) as ModeId[]).map((id, index): [string, Command] => [
    `${id}Mode`,
    {
      label: `${MODES[id].label} mode`,
      icon: MODES[id].icon,
      menu: ['View', 'modes'],
      keys: [String(index + 1)],
      isChecked: () => isInMode(id),
      run: () => showMode(id),
    },
  ]),
);
