// Dragging something along a timeline, or nudging it with the arrow keys.
import { minBy } from 'es-toolkit';
import { useRef, type DOMAttributes } from 'react';

/** In pixels. */
const SNAP_WITHIN = 8;

export interface TickDrag {
  readonly value: number;
  /** Values that it snaps to, unless Alt is held. */
  readonly stops?: () => readonly number[];
  /** The gesture stays the same throughout one drag. */
  readonly onChange: (value: number, gesture?: object) => void;
  readonly onDraggingChange: (isDragging: boolean) => void;
}

type Handlers = Pick<
  DOMAttributes<HTMLElement>,
  'onPointerDown' | 'onPointerMove' | 'onLostPointerCapture' | 'onKeyDown'
>;

/** @param span How many ticks the nearest `.lane` is wide. */
export function useTickDrag(span: number, { value, stops, onChange, onDraggingChange }: TickDrag): Handlers {
  const drag = useRef<{ x: number; from: number; perPixel: number; stops: readonly number[] } | null>(null);
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      const perPixel = span / event.currentTarget.closest('.lane')!.clientWidth;
      drag.current = { x: event.clientX, from: value, perPixel, stops: stops?.() ?? [] };
      onDraggingChange(true);
    },
    onPointerMove(event) {
      if (!drag.current) return;
      event.stopPropagation();
      const { x, from, perPixel, stops: all } = drag.current;
      const wanted = from + (event.clientX - x) * perPixel;
      const near = all.filter((stop) => !event.altKey && Math.abs(stop - wanted) <= SNAP_WITHIN * perPixel);
      const next = minBy(near, (stop) => Math.abs(stop - wanted)) ?? Math.round(wanted);
      if (next !== value && event.clientX !== x) onChange(next, drag.current);
    },
    onLostPointerCapture() {
      drag.current = null;
      onDraggingChange(false);
    },
    onKeyDown(event) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.stopPropagation();
      event.preventDefault();
      onChange(value + step * (event.shiftKey ? 10 : 1));
    },
  };
}
