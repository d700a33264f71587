import { Command as List } from 'cmdk';
import type { ReactNode } from 'react';
import { isEnabled, keysLabel, type Command } from '../state/command.ts';
import { currentState } from '../state/registry.ts';
import { Dialog } from '../ui/dialog.tsx';
import './commands.css';

interface PaletteProps {
  readonly commands: readonly Command[];
  readonly onClose: (chosen?: Command) => void;
}

export function Palette({ commands, onClose }: PaletteProps): ReactNode {
  const state = currentState();
  return (
    <Dialog title="Commands" className="palette" onDismiss={onClose}>
      <List label="Commands" loop>
        <List.Input className="input" placeholder="Type a command" />
        <List.List>
          <List.Empty className="hint">No command that can run now matches.</List.Empty>
          {commands
            .filter((command) => isEnabled(command, state))
            .map((command) => (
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
