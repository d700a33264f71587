import type { ReactNode } from 'react';
import { MENUS } from '../../preload/contract/app-calls.ts';
import { keysLabel, type Command } from '../state/command.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import './commands.css';

type Row = readonly [label: string, keys: string];

const CAMERA: readonly Row[] = [
  ['Orbit, or look around', 'Drag, or arrows'],
  ['Pan', 'Right-drag, or Shift+drag'],
  ['Zoom', 'Wheel, or pinch'],
  ['Move', 'W A S D'],
  ['Down and up', 'Q E'],
  ['Move faster', 'Shift'],
];

export function KeySheet({
  commands,
  onClose,
}: {
  readonly commands: readonly Command[];
  readonly onClose: () => void;
}): ReactNode {
  const rowsOf = (name: string): Row[] =>
    commands.flatMap(({ label, menu, keys }) =>
      menu[0] === name && keys?.[0] ? [[label, keysLabel(keys[0])] as const] : [],
    );
  const groups = [['Camera', CAMERA] as const, ...MENUS.map((name) => [name, rowsOf(name)] as const)];
  return (
    <Dialog
      title="Keys and gestures"
      className="wide"
      onDismiss={onClose}
      buttons={
        <Button look="primary" onPress={onClose}>
          Close
        </Button>
      }
    >
      <div className="key-sheet">
        {groups
          .filter(([, rows]) => rows.length > 0)
          .map(([name, rows]) => (
            <section key={name}>
              <h3>{name}</h3>
              {rows.map(([label, keys]) => (
                <p key={label} className="row">
                  <span className="grow">{label}</span>
                  <kbd>{keys}</kbd>
                </p>
              ))}
            </section>
          ))}
      </div>
    </Dialog>
  );
}
