import type { LucideIcon } from 'lucide-react';
import type { MenuName } from '../../preload/contract/app-calls.ts';
import type { AppState } from './app-state.ts';
import { bridge } from './bridge.ts';

/**
 * Something that the user can do. One definition serves the menu, its keys, the palette and any button.
 * @template Own What its feature's stores add to the state.
 */
export interface Command<Own = unknown> {
  readonly label: string;
  /** Its menu, and a name for the group that it stands in there. */
  readonly menu: readonly [MenuName, string];
  /** Such as "Mod+Shift+Z", where Mod is Ctrl, or Command on macOS. The first is the one shown. */
  readonly keys?: readonly string[];
  /** The ids of commands that share a key with it, and give way while it is enabled. */
  readonly overrides?: readonly string[];
  readonly icon?: LucideIcon;
  isEnabled?(state: AppState & Own): boolean;
  isChecked?(state: AppState & Own): boolean;
  run(state: AppState & Own): unknown;
}

/** By id. */
export type Commands<Own = unknown> = Readonly<Record<string, Command<Own>>>;

export function isEnabled(command: Command, state: AppState): boolean {
  return command.isEnabled?.(state) ?? true;
}

/** The ids of the commands that some keys would run. More than one is a clash, which `overrides` must settle. */
export function claimants(commands: Commands, keys: string, state: AppState): string[] {
  const enabled = Object.entries(commands).filter(
    ([, each]) => each.keys?.includes(keys) && isEnabled(each, state),
  );
  const overridden = enabled.flatMap(([, { overrides = [] }]) => overrides);
  return enabled.map(([id]) => id).filter((id) => !overridden.includes(id));
}

export function keysLabel(keys: string): string {
  return keys
    .replace('Mod+', bridge.platform === 'darwin' ? '⌘' : 'Ctrl+')
    .replace('Arrow', '')
    .replace('Escape', 'Esc');
}
