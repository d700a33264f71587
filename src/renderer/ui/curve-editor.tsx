// A curve from one corner of a box to the other, shaped by two handles.
import { clamp, round } from 'es-toolkit';
import { useRef, type ReactNode } from 'react';
import './curve-editor.css';

type Curve = [x1: number, y1: number, x2: number, y2: number];

interface CurveEditorProps {
  readonly label: string;
  readonly curve: Curve;
  /** The gesture stays the same throughout one drag. */
  readonly onChange: (curve: Curve, gesture?: object) => void;
}

const [WIDTH, HEIGHT, MARGIN] = [180, 96, 9];
const KEY_STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-0.05, 0],
  ArrowRight: [0.05, 0],
  ArrowDown: [0, -0.05],
  ArrowUp: [0, 0.05],
};

const place = (x: number, y: number): string => `${x * WIDTH} ${(1 - y) * HEIGHT}`;

export function CurveEditor({ label, curve, onChange }: CurveEditorProps): ReactNode {
  const box = useRef<SVGRectElement>(null);
  const gesture = useRef({});
  const [x1, y1, x2, y2] = curve;
  const move = (handle: number, x: number, y: number, drag?: object): void =>
    onChange(
      curve.toSpliced(handle * 2, 2, ...[x, y].map((part) => round(clamp(part, 0, 1), 2))) as Curve,
      drag,
    );
  return (
    <svg
      className="curve-editor"
      viewBox={`${-MARGIN} ${-MARGIN} ${WIDTH + 2 * MARGIN} ${HEIGHT + 2 * MARGIN}`}
    >
      <rect ref={box} width={WIDTH} height={HEIGHT} />
      <path className="arms" d={`M${place(0, 0)}L${place(x1, y1)}M${place(1, 1)}L${place(x2, y2)}`} />
      <path d={`M${place(0, 0)}C${place(x1, y1)} ${place(x2, y2)} ${place(1, 1)}`} />
      {(
        [
          [x1, y1],
          [x2, y2],
        ] as const
      ).map(([x, y], handle) => (
        <circle
          key={handle}
          r={6}
          transform={`translate(${place(x, y)})`}
          role="slider"
          tabIndex={0}
          aria-label={`${label}: handle at the ${handle === 0 ? 'start' : 'end'}`}
          aria-valuenow={Math.round(y * 100)}
          aria-valuetext={`${x} across, ${y} up`}
          onPointerDown={({ currentTarget, pointerId }) => {
            currentTarget.setPointerCapture(pointerId);
            gesture.current = {};
          }}
          onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
            if (!currentTarget.hasPointerCapture(pointerId)) return;
            const { left, bottom, width, height } = box.current!.getBoundingClientRect();
            move(handle, (clientX - left) / width, (bottom - clientY) / height, gesture.current);
          }}
          onKeyDown={(event) => {
            const step = KEY_STEPS[event.key];
            if (!step) return;
            event.preventDefault();
            event.stopPropagation();
            move(handle, x + step[0], y + step[1]);
          }}
        />
      ))}
    </svg>
  );
}
