// The native menu, built from the window's table of commands.
import type { MenuItemConstructorOptions } from 'electron';
import {
  MENUS,
  TEXT_EDITING_KEYS,
  type MenuItem,
  type MenuName,
} from '../../../preload/contract/app-calls.ts';

const TEXT_ROLES = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;

export function menuTemplate(
  items: readonly MenuItem[],
  platform: NodeJS.Platform,
  run: (id: string) => void,
): MenuItemConstructorOptions[] {
  const isMac = platform === 'darwin';
  const systemItems: Partial<Record<MenuName, MenuItemConstructorOptions[]>> = {
    File: [{ role: isMac ? 'close' : 'quit' }],
    // On macOS, text fields get these keys only from the menu.
    Edit: isMac ? [{ label: 'Text', submenu: TEXT_ROLES.map((role) => ({ role })) }] : [],
    View: [{ role: 'zoomIn' }, { role: 'zoomOut' }, { role: 'resetZoom' }, { role: 'togglefullscreen' }],
  };
  // The page handles keys, so they are only shown here. But macOS registers them, and would take them from a text field.
  const isShown = (keys: string): boolean =>
    !isMac || (keys.includes('Mod') && !TEXT_EDITING_KEYS.test(keys));
  const toOptions = ({ id, label, keys, enabled, checked }: MenuItem): MenuItemConstructorOptions => ({
    id,
    label: label.replaceAll('&', '&&'),
    enabled,
    ...(checked === undefined ? {} : { type: 'checkbox', checked }),
    accelerator:
      keys && isShown(keys) ? keys.replace('Mod', 'CommandOrControl').replace('Arrow', '') : undefined,
    registerAccelerator: false,
    click: () => run(id),
  });
  const menus = MENUS.map((name): MenuItemConstructorOptions => {
    const groups = Map.groupBy(
      items.filter(({ menu }) => menu === name),
      ({ group }) => group,
    );
    const sections = [...[...groups.values()].map((group) => group.map(toOptions)), systemItems[name] ?? []];
    const submenu = sections
      .filter((section) => section.length > 0)
      .flatMap((section) => [{ type: 'separator' } as const, ...section]);
    return { label: `&${name}`, submenu: submenu.slice(1) };
  });
  return isMac ? [{ role: 'appMenu' }, ...menus] : menus;
}
