import { TEXT_EDITING_KEYS } from '../../preload/contract/app-calls.ts';
import { bridge } from '../state/bridge.ts';
import { claimants } from '../state/command.ts';
import { allCommands, currentState, runCommand } from '../state/registry.ts';
import { isDialogOpen } from '../ui/dialog.tsx';

const UNDO_KEYS = /^Mod\+(Shift\+)?[YZ]$/;
/** A group of toggles takes these to move its focus. */
const ROVING_KEYS = /^(Home|End|PageUp|PageDown)$/;
const CONTROL_KEYS = /^(Space|Enter|Home|End|Arrow\w+)$/;

function keysOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // On a Cyrillic or Greek layout, a letter key goes by its place.
  const letter =
    /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key) && code.startsWith('Key') ? code.slice(3) : key;
  const name = letter === ' ' ? 'Space' : letter.length === 1 ? letter.toUpperCase() : letter;
  // Some layouts need Shift to type a sign or a digit.
  const isSign = name.length === 1 && !/[A-Z]/.test(name);
  return [
    (bridge.platform === 'darwin' ? metaKey : ctrlKey) && 'Mod',
    altKey && 'Alt',
    shiftKey && !isSign && 'Shift',
    name,
  ]
    .filter(Boolean)
    .join('+');
}

export function listenToKeys(): void {
  // After a click on a button, Space still plays. Someone who tabbed to the button means to press it.
  let usesPointer = false;
  const belongsToControl = (target: EventTarget | null, keys: string): boolean => {
    if (!(target instanceof Element)) return false;
    // With nothing half typed, what there is to undo is in the work.
    if (UNDO_KEYS.test(keys) && target.matches('select, [data-committed]')) return false;
    if (target.matches('textarea, select, input:not([type=checkbox], [type=range])')) {
      return TEXT_EDITING_KEYS.test(keys) || !/^(Mod|F\d)/.test(keys);
    }
    return !usesPointer && CONTROL_KEYS.test(keys) && target.matches('button, summary, input, a');
  };

  window.addEventListener('pointerdown', () => (usesPointer = true), true);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Tab') usesPointer = false;
    const keys = keysOf(event);
    if (event.defaultPrevented || isDialogOpen() || belongsToControl(event.target, keys)) return;
    const [command] = claimants(allCommands(), keys, currentState());
    if (!command) return;
    event.preventDefault();
    runCommand(command);
  };
  window.addEventListener('keydown', onKeyDown);
  // After a click on Smooth, End still opens the gate.
  window.addEventListener(
    'keydown',
    (event) => {
      const isOnToggle = event.target instanceof Element && event.target.matches('[role=radio]');
      if (usesPointer && isOnToggle && ROVING_KEYS.test(event.key)) onKeyDown(event);
    },
    true,
  );
}
