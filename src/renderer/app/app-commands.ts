// The window's own commands: undo, and the ways between its pages, modes and themes.
import { Moon, Redo2, Undo2 } from 'lucide-react';
import type { AppState } from '../state/app-state.ts';
import type { Command, Commands } from '../state/command.ts';
import type { Mode, Page } from '../state/feature.ts';
import { isInMode, showMode, showPage } from '../state/navigation.ts';
import { setPreferences } from '../state/preferences.ts';
import { goToStep } from '../state/work.ts';

function pageCommand({ id, label, icon }: Page, index: number): [string, Command] {
  const isChecked = ({ page }: AppState): boolean => page === id;
  return [
    `show${label}`,
    { label, icon, keys: [`Mod+${index + 1}`], menu: ['View', 'pages'], isChecked, run: () => showPage(id) },
  ];
}

function modeCommand({ id, label, icon }: Mode, index: number): [string, Command] {
  const isChecked = (state: AppState): boolean => isInMode(state, id);
  return [
    `${id}Mode`,
    {
      label: `${label} mode`,
      icon,
      keys: [`${index + 1}`],
      menu: ['View', 'modes'],
      isChecked,
      run: () => showMode(id),
    },
  ];
}

function stepCommand(by: number): Pick<Command, 'menu' | 'isEnabled' | 'run'> {
  return {
    menu: ['Edit', 'history'],
    isEnabled: ({ history }) => history.index + by in history.steps,
    run: ({ history }) => goToStep(history.index + by),
  };
}

function themeCommand(theme: 'dark' | 'light' | 'system', label: string): Command {
  return {
    label,
    icon: Moon,
    menu: ['View', 'theme'],
    isChecked: ({ preferences }) => preferences.theme === theme,
    run: () => setPreferences({ theme }),
  };
}

export function appCommands(pages: readonly Page[], modes: readonly Mode[]): Commands {
  return {
    undo: { label: 'Undo', icon: Undo2, keys: ['Mod+Z'], ...stepCommand(-1) },
    redo: { label: 'Redo', icon: Redo2, keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepCommand(1) },
    ...Object.fromEntries(pages.map(pageCommand)),
    darkTheme: themeCommand('dark', 'Dark theme'),
    lightTheme: themeCommand('light', 'Light theme'),
    systemTheme: themeCommand('system', 'System theme'),
    ...Object.fromEntries(modes.map(modeCommand)),
  };
}
