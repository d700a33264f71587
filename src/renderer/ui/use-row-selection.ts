// Selecting a table's rows as a file manager does: click, Ctrl, Shift, and the arrow keys.
import { useRef, type KeyboardEvent, type MouseEvent } from 'react';

export interface RowSelection {
  readonly keys: ReadonlySet<string>;
  readonly onChange: (keys: ReadonlySet<string>) => void;
}

interface RowHandlers {
  readonly onClick: (event: MouseEvent) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Gives the handlers of the row at an index. Each row's first input is its checkbox. */
export function useRowSelection(
  rowKeys: readonly string[],
  { keys, onChange }: RowSelection,
): (index: number) => RowHandlers {
  /** The row from which Shift extends the selection. By key, since rows come and go. */
  const anchor = useRef<string>(undefined);
  const extend = (a: number, b: number): void =>
    onChange(new Set([...keys, ...rowKeys.slice(Math.min(a, b), Math.max(a, b) + 1)]));
  const isInField = (target: EventTarget): boolean => (target as Element).closest('.input') !== null;

  return (index) => ({
    onClick({ shiftKey, ctrlKey, metaKey, target }) {
      if (isInField(target)) return;
      const key = rowKeys[index]!;
      const from = rowKeys.indexOf(anchor.current ?? rowKeys[0]!);
      if (shiftKey) return extend(index, from < 0 ? index : from);
      anchor.current = key;
      const chosen = new Set(ctrlKey || metaKey || target instanceof HTMLInputElement ? keys : []);
      if (!chosen.delete(key)) chosen.add(key);
      onChange(chosen);
    },
    onKeyDown(event) {
      const next = index + Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
      const key = rowKeys[next];
      if (next === index || key === undefined || isInField(event.target)) return;
      event.preventDefault();
      const neighbour = event.currentTarget[next > index ? 'nextElementSibling' : 'previousElementSibling'];
      neighbour?.querySelector('input')?.focus({ preventScroll: true });
      neighbour?.scrollIntoView({ block: 'nearest' });
      anchor.current = key;
      if (event.shiftKey) extend(index, next);
      else onChange(new Set([key]));
    },
  });
}
