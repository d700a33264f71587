import type { LucideIcon } from 'lucide-react';
import type { MenuName } from '../../preload/contract/app-calls.ts';
import { commitTyping } from '../ui/inputs.tsx';
import { attempt } from '../ui/notices.ts';

/** Something that the user can do. One definition serves the menu, its keys, the palette and any button. */
export interface Command {
  readonly label: string;
  /** Its menu, and a name for the group that it stands in there. */
  readonly menu: readonly [MenuName, string];
  /** Such as "Mod+Shift+Z", where Mod is Ctrl, or Command on macOS. The first is the one shown. */
  readonly keys?: readonly string[];
  readonly icon?: LucideIcon;
  /** These two must read only `watched` stores. */
  readonly isEnabled?: () => boolean;
  readonly isChecked?: () => boolean;
  readonly run: () => unknown;
}

export type Commands = Record<string, Command>;

export function isEnabled(command: Command): boolean {
  return command.isEnabled?.() ?? true;
}

export function runCommand(command: Command): void {
  commitTyping();
  if (isEnabled(command)) void attempt(command.run);
}
