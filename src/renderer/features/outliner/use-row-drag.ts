// Dragging rows of the list onto a structure, onto a gate, or into the room below.
import { isSubset } from 'es-toolkit';
import { useEffect, useRef, useState, type DOMAttributes } from 'react';
import type { Gate } from '../../../core/gate/gate.ts';
import { currentWork, selectedGates } from '../../state/work.ts';
import { dropOn } from './outliner-actions.ts';
import type { Row } from './rows.ts';

interface RowDrag {
  /** What the pointer is over during a drag. Null is the room below the rows. */
  readonly over: Row | null | undefined;
  readonly handlersOf: (
    row: Row | null,
  ) => Pick<
    DOMAttributes<HTMLElement>,
    'onPointerDown' | 'onPointerEnter' | 'onPointerLeave' | 'onPointerUp'
  >;
}

export function useRowDrag(): RowDrag {
  const from = useRef<Row | null>(null);
  const [over, setOver] = useState<Row | null>();
  useEffect(() => {
    const end = (): void => {
      from.current = null;
      setOver(undefined);
    };
    window.addEventListener('pointerup', end);
    return () => window.removeEventListener('pointerup', end);
  }, []);
  const isElsewhere = (row: Row | null): boolean => from.current !== null && from.current.key !== row?.key;
  return {
    over,
    handlersOf: (row) => ({
      onPointerDown: ({ button, target }) =>
        (from.current = button === 0 && !(target instanceof HTMLInputElement) ? row : null),
      onPointerEnter: () => isElsewhere(row) && setOver(row),
      onPointerLeave: () => setOver(undefined),
      onPointerUp: () => isElsewhere(row) && dropOn(row, draggedWith(from.current!)),
    }),
  };
}

/** A selected row takes the whole selection along. */
function draggedWith({ gates }: Row): readonly Gate[] {
  const selected = selectedGates(currentWork());
  return isSubset(selected, gates) ? selected : gates;
}
