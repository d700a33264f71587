import type { ReactNode } from 'react';
import { runCommand } from '../../state/registry.ts';
import { useCamera } from '../../viewport/viewport.ts';
import { VIEW_COMMANDS } from './view-commands.ts';

const LETTERS = ['N', 'E', 'S', 'W'];
const LETTER_RADIUS = 19;

/** Its top is the way that the camera looks. */
export function Compass(): ReactNode {
  // In degrees, clockwise from north.
  const heading = useCamera(({ position, target }) =>
    Math.round((Math.atan2(target[0] - position[0], position[2] - target[2]) * 180) / Math.PI),
  );
  return (
    <button
      type="button"
      className="compass floating"
      aria-label={VIEW_COMMANDS.faceNorth.label}
      title={VIEW_COMMANDS.faceNorth.label}
      onClick={() => runCommand(VIEW_COMMANDS.faceNorth)}
    >
      <svg viewBox="-27 -27 54 54" aria-hidden>
        <g transform={`rotate(${-heading})`}>
          <path className="north" d="M0 -12 4 0H-4z" />
          <path d="M0 12 4 0H-4z" />
        </g>
        {LETTERS.map((letter, index) => {
          const angle = ((index * 90 - heading) * Math.PI) / 180;
          return (
            <text
              key={letter}
              className={index === 0 ? 'north' : undefined}
              x={Math.sin(angle) * LETTER_RADIUS}
              y={-Math.cos(angle) * LETTER_RADIUS}
            >
              {letter}
            </text>
          );
        })}
      </svg>
    </button>
  );
}
