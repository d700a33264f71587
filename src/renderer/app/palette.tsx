import { Command as List } from 'cmdk';
import type { ReactNode } from 'react';
import { isEnabled, keysLabel, type Command } from '../state/command.ts';
import { currentState, installedFeatures } from '../state/registry.ts';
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
        <List.Input className="input" placeholder="Type a command, or a gate’s name" />
        <List.List>
          <List.Empty className="hint">No gate matches, and no command that can run now.</List.Empty>
          {[...commands, ...installedFeatures().flatMap((feature) => feature.found?.(state) ?? [])]
            .filter((command) => isEnabled(command, state))
            .map((command, index) => (
              <List.Item
                key={index}
                className="list-button"
                value={`${command.label} ${index}`}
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
