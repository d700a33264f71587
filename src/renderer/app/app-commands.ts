import { Box, House, LibraryBig, Moon, Redo2, Server, Undo2 } from 'lucide-react';
import type { Command, Commands } from '../state/command.ts';
import { showPage, useNavigation, type PageId } from '../state/navigation.ts';
import { setPreferences, usePreferences } from '../state/preferences.ts';
import { goToStep, useHistory } from '../state/work.ts';

function pageCommand(page: PageId, label: string, icon: Command['icon'], keys: string): Command {
  return {
    label,
    icon,
    keys: [keys],
    menu: ['View', 'pages'],
    isChecked: () => useNavigation.getState().page === page,
    run: () => showPage(page),
  };
}

function stepCommand(by: number): Pick<Command, 'menu' | 'isEnabled' | 'run'> {
  const wanted = (): number => useHistory.getState().index + by;
  return {
    menu: ['Edit', 'history'],
    isEnabled: () => wanted() in useHistory.getState().steps,
    run: () => goToStep(wanted()),
  };
}

function themeCommand(theme: 'dark' | 'light' | 'system', label: string): Command {
  return {
    label,
    icon: Moon,
    menu: ['View', 'theme'],
    isChecked: () => usePreferences.getState().theme === theme,
    run: () => setPreferences({ theme }),
  };
}

export const APP_COMMANDS = {
  undo: { label: 'Undo', icon: Undo2, keys: ['Mod+Z'], ...stepCommand(-1) },
  redo: { label: 'Redo', icon: Redo2, keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepCommand(1) },
  showHome: pageCommand('home', 'Home', House, 'Mod+1'),
  showWorkspace: pageCommand('workspace', 'Workspace', Box, 'Mod+2'),
  showLibrary: pageCommand('library', 'Library', LibraryBig, 'Mod+3'),
  showUploads: pageCommand('uploads', 'Uploads', Server, 'Mod+4'),
  darkTheme: themeCommand('dark', 'Dark theme'),
  lightTheme: themeCommand('light', 'Light theme'),
  systemTheme: themeCommand('system', 'System theme'),
} satisfies Commands;
