import type { ReactNode } from 'react';
import { keysLabel } from '../app/keys.ts';
import { useWatched } from '../state/app-state.ts';
import { isEnabled, type Command } from '../state/command.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';

/** Shows only the command's icon, unless it is given children. */
export function CommandButton({ command, ...rest }: ButtonProps & { readonly command: Command }): ReactNode {
  const keys = command.keys?.[0];
  return (
    <Button
      icon={command.icon}
      label={command.label}
      title={keys ? `${command.label} (${keysLabel(keys)})` : command.label}
      disabled={!useWatched(() => isEnabled(command))}
      aria-pressed={useWatched(() => command.isChecked?.())}
      onPress={command.run}
      {...rest}
    />
  );
}
