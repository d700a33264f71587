import { Command as List } from 'cmdk';
import type { ReactNode } from 'react';
import { isEnabled, type Command } from '../state/command.ts';
import { Dialog } from '../ui/dialog.tsx';
import { keysLabel } from './keys.ts';
import './commands.css';

interface PaletteProps {
  readonly commands: readonly Command[];
  readonly onClose: (chosen?: Command) => void;
}

export function Palette({ commands, onClose }: PaletteProps): ReactNode {
  return (
    <Dialog title="Commands" className="palette" onDismiss={onClose}>
      <List label="Commands" loop>
        <List.Input className="input" placeholder="Type a command" />
        <List.List>
          <List.Empty className="hint">No command that can run now matches.</List.Empty>
          {commands.filter(isEnabled).map((command) => (
            <List.Item
              key={command.label}
              className="list-button"
              value={command.label}
              keywords={[command.menu[0]]}
              onSelect={() => onClose(command)}
            >
              {command.icon ? <command.icon /> : <span className="lucide" />}
              <span className="grow">{command.label}</span>
              <span className="hint">{command.menu[0]}</span>
              {command.keys?.[0] && <kbd>{keysLabel(command.keys[0])}</kbd>}
            </List.Item>
          ))}
        </List.List>
      </List>
    </Dialog>
  );
}
