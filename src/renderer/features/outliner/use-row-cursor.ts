// Selecting in the list, by click and by key.
import { difference, isSubset, union } from 'es-toolkit';
import { useRef, useState, type KeyboardEvent } from 'react';
import { bringIntoView } from '../../actions/gate-actions.ts';
import { goToGate, pickGates } from '../../actions/open-gates.ts';
import { currentGate, currentWork, useWork } from '../../state/work.ts';
import { attempt } from '../../ui/notices.ts';
import { useRenaming } from './outliner-actions.ts';
import { idsIn, type Row } from './rows.ts';

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

interface RowCursor {
  /** The row that the arrow keys go on from. */
  readonly cursor: Row | undefined;
  readonly choose: (row: Row, modifiers: Modifiers) => Promise<unknown>;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

export function useRowCursor(rows: readonly Row[]): RowCursor {
  const shownId = useWork(({ selected }) => selected.at(-1));
  const [clickedKey, setClickedKey] = useState<string>();
  /** Where Shift extends the selection from. */
  const anchorKey = useRef<string>(undefined);
  const holdsShown = ({ gates }: Row): boolean => gates.some(({ id }) => id === shownId);
  const cursor = rows.find((row) => row.key === clickedKey && holdsShown(row)) ?? rows.findLast(holdsShown);

  const choose = async (row: Row, { shiftKey, ctrlKey, metaKey }: Modifiers): Promise<unknown> => {
    const [{ selected }, ids] = [currentWork(), idsIn([row]).reverse()];
    setClickedKey(row.key);
    if (shiftKey) {
      const from = rows.find(({ key }) => key === anchorKey.current) ?? cursor ?? row;
      const [first, last] = [rows.indexOf(from), rows.indexOf(row)].sort((a, b) => a - b) as [number, number];
      const between = rows.slice(first, last + 1).filter((each) => each.kind === 'gate');
      return pickGates([...difference(idsIn([from, ...between]), ids), ...ids]);
    }
    anchorKey.current = row.key;
    if (ctrlKey || metaKey)
      return pickGates(isSubset(selected, ids) ? difference(selected, ids) : union(selected, ids));
    const isNew = !holdsShown(row);
    if ((await pickGates(ids)) && isNew) bringIntoView(currentGate()!);
    return undefined;
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const row = step && rows[cursor ? rows.indexOf(cursor) + step : 0];
    if (row) void attempt(() => choose(row, event));
    else if (event.key === 'F2' && cursor) useRenaming.setState(cursor.key);
    else if (event.key === 'Enter' && shownId) void attempt(() => goToGate(shownId));
    else if (!step) return;
    event.preventDefault();
    // Or the camera would take the arrow keys too.
    event.stopPropagation();
  };
  return { cursor, choose, onKeyDown };
}
