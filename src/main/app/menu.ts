// The native menu, built from the window's table of commands.
import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { MENUS, type MenuItem, type MenuName } from '../../preload/contract/app-calls.ts';
import { send } from './window.ts';

const IS_MAC = process.platform === 'darwin';

const SYSTEM_ITEMS: Partial<Record<MenuName, MenuItemConstructorOptions[]>> = {
  File: [{ role: IS_MAC ? 'close' : 'quit' }],
  // On macOS, text fields get these keys only from the menu.
  Edit: IS_MAC ? [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }] : [],
  View: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }],
};

export function showMenu(window: BrowserWindow, items: readonly MenuItem[]): void {
  const toOptions = ({ id, label, keys, enabled, checked }: MenuItem): MenuItemConstructorOptions => ({
    id,
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    // The page handles keys, so they are only shown here. macOS always registers them, and would steal plain ones.
    accelerator:
      IS_MAC && !keys?.includes('Mod')
        ? undefined
        : keys?.replace('Mod', 'CommandOrControl').replace('Arrow', ''),
    registerAccelerator: false,
    click: () => send(window, { kind: 'command', id }),
  });
  const menus = MENUS.map((name): MenuItemConstructorOptions => {
    const groups = Map.groupBy(
      items.filter(({ menu }) => menu === name),
      ({ group }) => group,
    );
    const sections = [...[...groups.values()].map((group) => group.map(toOptions)), SYSTEM_ITEMS[name] ?? []];
    const submenu = sections
      .filter((section) => section.length > 0)
      .flatMap((section) => [{ type: 'separator' } as const, ...section]);
    return { label: `&${name}`, submenu: submenu.slice(1) };
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...menus] : menus));
}
