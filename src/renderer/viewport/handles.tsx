// Lines and handles drawn over the canvas. They are SVG, so they stay crisp and can take the keyboard's focus.
import { useRef, type PointerEvent, type ReactNode } from 'react';
import type { Vec3 } from '../../core/blocks/position.ts';
import { useCamera, viewport } from './viewport.ts';

export function Handles({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className="handles" role="group" aria-label="Handles">
      {children}
    </svg>
  );
}

export function Line({
  points,
  className,
}: {
  readonly points: readonly Vec3[];
  readonly className: string;
}): ReactNode {
  useCamera();
  const projected = points.map((point) => viewport.project(point));
  if (projected.some(({ isBehind }) => isBehind)) return null;
  return <polyline className={className} points={projected.map(({ x, y }) => `${x},${y}`).join(' ')} />;
}

/** One of the values that a drag can give, and where the handle then stands. */
export interface Stop<Value> {
  readonly value: Value;
  readonly at: Vec3;
  /** In pixels. It decides between stops that look close together. */
  readonly cost: number;
}

interface HandleProps<Value> {
  readonly label: string;
  readonly className: string;
  readonly at: Vec3;
  /** Draws an arrowhead that points away from here, in place of a dot. */
  readonly from?: Vec3;
  readonly text?: string;
  /** By default the text is to the right. */
  readonly isTextLeft?: boolean;
  /** Asked for once, as a drag begins. */
  readonly stops: (isFine: boolean) => readonly Stop<Value>[];
  /** The gesture stays the same throughout one drag. */
  readonly onDrag: (value: Value, gesture: object) => void;
  readonly onDraggingChange?: (isDragging: boolean) => void;
}

interface Drag<Value> {
  readonly stops: readonly (Stop<Value> & { readonly x: number; readonly y: number })[];
  value: Value;
}

/** A drag snaps to whichever stop looks nearest to the pointer, which works from any point of view. */
export function Handle<Value>({
  label,
  className,
  at,
  from,
  text,
  isTextLeft,
  stops,
  onDrag,
  onDraggingChange,
}: HandleProps<Value>): ReactNode {
  useCamera();
  const drag = useRef<Drag<Value> | null>(null);
  const { x, y, isBehind } = viewport.project(at);
  if (isBehind && !drag.current) return null;

  const nearest = ({ clientX, clientY }: PointerEvent, all: Drag<Value>['stops']): Value => {
    const cost = (stop: Drag<Value>['stops'][number]): number =>
      Math.hypot(stop.x - clientX, stop.y - clientY) + stop.cost;
    return all.reduce((best, stop) => (cost(stop) < cost(best) ? stop : best)).value;
  };
  const begin = (event: PointerEvent): void => {
    const placed = stops(event.shiftKey).flatMap((stop) => {
      const point = viewport.project(stop.at);
      return point.isBehind
        ? []
        : [{ ...stop, x: point.x - x + event.clientX, y: point.y - y + event.clientY }];
    });
    if (event.button !== 0 || placed.length === 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { stops: placed, value: nearest(event, placed) };
    onDraggingChange?.(true);
  };
  const move = (event: PointerEvent): void => {
    const value = drag.current && nearest(event, drag.current.stops);
    if (drag.current && value !== drag.current.value)
      onDrag((drag.current.value = value as Value), drag.current);
  };
  const end = (): void => {
    drag.current = null;
    onDraggingChange?.(false);
  };

  const tail = from && viewport.project(from);
  return (
    <g
      className={`handle ${className}`}
      role="img"
      aria-label={label}
      transform={`translate(${x} ${y})`}
      onPointerDown={begin}
      onPointerMove={move}
      onLostPointerCapture={end}
    >
      <title>{label}</title>
      <circle className="grip" r={14} />
      {tail ? (
        <path
          d="M9 0 -7 7V-7z"
          transform={`rotate(${(Math.atan2(y - tail.y, x - tail.x) * 180) / Math.PI})`}
        />
      ) : (
        <circle r={7} />
      )}
      {text && (
        <text x={isTextLeft ? -14 : 14} y={-10} textAnchor={isTextLeft ? 'end' : 'start'}>
          {text}
        </text>
      )}
    </g>
  );
}
