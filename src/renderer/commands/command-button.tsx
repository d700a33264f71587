import type { ReactNode } from 'react';
import { useWatched } from '../state/watched.ts';
import { Button, type ButtonProps } from '../ui/button.tsx';
import { isEnabled, type Command } from './command.ts';
import { keysLabel } from './keys.ts';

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
