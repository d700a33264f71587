// Parts of the window that more than one feature shows: the gate's fields, its problems, its motion and the timeline.
// Their buttons name a feature's command by its id.
import type { ReactNode } from 'react';
import { isEnabled, keysLabel, type Command } from '../state/command.ts';
import { commandOf, currentState, useAppState } from '../state/registry.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';

interface CommandButtonProps extends ButtonProps {
  /** Or its id, where it is another feature's. */
  readonly command: Command | string;
}

/** Shows only the command's icon, unless it is given children. */
export function CommandButton({ command: named, ...rest }: CommandButtonProps): ReactNode {
  const command = commandOf(named);
  const keys = command.keys?.[0];
  return (
    <Button
      icon={command.icon}
      label={command.label}
      title={keys ? `${command.label} (${keysLabel(keys)})` : command.label}
      disabled={!useAppState((state) => isEnabled(command, state))}
      aria-pressed={useAppState((state) => command.isChecked?.(state))}
      onPress={() => command.run(currentState())}
      {...rest}
    />
  );
}
