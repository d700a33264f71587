import type { ReactNode } from 'react';
import { GatewrightError } from '../../../core/base/errors.ts';
import { add, scale, UP } from '../../../core/blocks/position.ts';
import { MAX_COORDINATE } from '../../../core/blocks/schemas.ts';
import { parseTeleport } from '../../../core/blocks/teleport.ts';
import { TextInput } from '../../ui/inputs.tsx';
import { useCamera, viewport } from '../../viewport/viewport.ts';

export const GO_TO_ID = 'go-to';
const LOOK_AHEAD = 12;

function goTo(text: string): void {
  const teleport = parseTeleport(text);
  if (!teleport)
    throw new GatewrightError(
      `"${text}" is not a position. Type x y z, or paste what F3+C copies in the game.`,
    );
  const { pos, looking } = teleport;
  if (pos.some((part) => Math.abs(part) > MAX_COORDINATE))
    throw new GatewrightError('That position is beyond the world border.');
  const eye = add(pos, UP);
  if (looking) viewport.rig.setPose({ position: eye, target: add(eye, scale(looking, LOOK_AHEAD)) });
  else viewport.rig.moveTo(pos);
  viewport.canvas.focus({ focusVisible: false });
}

export function GoTo(): ReactNode {
  const target = useCamera((camera) => camera.target.map(Math.round).join(' '));
  return (
    <TextInput
      id={GO_TO_ID}
      aria-label="Go to coordinates"
      title="Go to x y z"
      value={target}
      onCommit={goTo}
      onFocus={(event) => event.target.select()}
    />
  );
}
