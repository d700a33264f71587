import { expect, test } from 'vitest';
import { menuTemplate } from './menu.ts';

const KEYS = ['Mod+Z', 'Mod+Shift+Z', 'Mod+C', 'Mod+V', 'Mod+X', 'Mod+A', 'Space', 'Mod+S'];
const ITEMS = KEYS.map((keys) => ({
  id: keys,
  label: keys,
  menu: 'Edit',
  group: 'all',
  keys,
  enabled: true,
}));

function editMenu(platform) {
  const { submenu } = menuTemplate(ITEMS, platform, () => {}).find(({ label }) => label === '&Edit');
  return submenu.flatMap((item) => item.submenu ?? item);
}

test('on macOS the keys that edit text are left to text fields', () => {
  const items = editMenu('darwin');
  expect(items.flatMap(({ accelerator }) => accelerator ?? [])).toEqual(['CommandOrControl+S']);
  expect(items.flatMap(({ role }) => role ?? [])).toEqual([
    'undo',
    'redo',
    'cut',
    'copy',
    'paste',
    'selectAll',
  ]);
});

test('elsewhere every key is shown, and none is registered', () => {
  const shown = editMenu('win32').filter(({ accelerator }) => accelerator);
  expect(shown.map(({ registerAccelerator }) => registerAccelerator)).toEqual(KEYS.map(() => false));
});
