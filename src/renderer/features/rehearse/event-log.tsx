import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { secondsOf, type EventKind } from '../../../core/rehearsal/events.ts';
import { Check } from '../../ui/choices.tsx';
import type { Tone } from '../../ui/notices.ts';
import { seek, useRecording, useStage } from './scenario-state.ts';

const MINOR: readonly EventKind[] = ['hit', 'burned', 'crackled', 'arrived'];
const TONES: Partial<Record<EventKind, Tone>> = {
  refused: 'error',
  destroyed: 'error',
  jammed: 'error',
  ignited: 'warning',
  pushed: 'warning',
  'moved-out': 'warning',
  admitted: 'success',
  passed: 'success',
  siege: 'info',
  captured: 'info',
};
/** A long log shows this many rows, around the playhead. */
const MOST_ROWS = 300;

/** What is still to come is dimmed, so that the effect of an order shows at once. */
export function EventLog(): ReactNode {
  const { events: all } = useRecording();
  const [showsAll, setShowsAll] = useState(false);
  const events = useMemo(
    () => (showsAll ? all : all.filter(({ kind }) => !MINOR.includes(kind))),
    [all, showsAll],
  );
  const latest = useStage((stage) => events.findLastIndex(({ tick }) => tick <= stage.tick));
  const first = Math.max(0, Math.min(latest - MOST_ROWS / 2, events.length - MOST_ROWS));
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const row = list.current?.children[Math.max(0, latest - first)];
    // In the middle, so that what comes next is in sight.
    if (row instanceof HTMLElement)
      list.current!.scrollTop = row.offsetTop - (list.current!.clientHeight - row.offsetHeight) / 2;
  }, [latest, first]);

  return (
    <section className="event-log" aria-label="Events">
      <header className="row">
        <strong className="grow">Events</strong>
        <Check label="Every blow" checked={showsAll} onChange={setShowsAll} />
      </header>
      {events.length === 0 && <p className="empty muted">Nothing happens yet.</p>}
      <ol ref={list} className="scroll" hidden={events.length === 0}>
        {events.slice(first, first + MOST_ROWS).map(({ tick, kind, text }, row) => (
          <li key={first + row} data-tone={TONES[kind]} data-to-come={first + row > latest || undefined}>
            <button
              type="button"
              className="list-button"
              aria-current={first + row === latest}
              onClick={() => seek(tick)}
            >
              <time>{secondsOf(tick)}</time>
              <span>{text}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
