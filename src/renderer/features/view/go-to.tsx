import type { ReactNode } from 'react';
import { GatewrightError } from '../../../core/base/errors.ts';
import { add, blockPos, scale, UP } from '../../../core/blocks/position.ts';
import { MAX_COORDINATE } from '../../../core/blocks/schemas.ts';
import { NETHER } from '../../../core/blocks/source-info.ts';
import { surfaceAt } from '../../../core/blocks/surface.ts';
import { parseColumn, parseTeleport } from '../../../core/blocks/teleport.ts';
import { FIRST_EYE, firstView } from '../../../core/mesh/first-view.ts';
import { chunksOf } from '../../state/chunk-loader.ts';
import { currentWorld, editedWorld } from '../../state/world.ts';
import { TextInput } from '../../ui/inputs.tsx';
import { attempt } from '../../ui/notices.ts';
import { cutAwayHeight, useView } from '../../viewport/view-state.ts';
import { useCamera, viewport } from '../../viewport/viewport.ts';

export const GO_TO_ID = 'go-to';
const LOOK_AHEAD = 12;

async function goTo(text: string): Promise<void> {
  const [teleport, column] = [parseTeleport(text), parseColumn(text)];
  const parts = teleport?.pos ?? (column && [column.x, column.z]);
  if (!parts)
    throw new GatewrightError(
      `"${text}" is not a position. Type x y z or x z, or paste what F3+C copies in the game.`,
    );
  if (parts.some((part) => Math.abs(part) > MAX_COORDINATE))
    throw new GatewrightError('That position is beyond the world border.');
  if (!teleport) await goToSurface(column!.x, column!.z);
  else if (!teleport.looking) viewport.rig.moveTo(teleport.pos);
  else {
    const eye = add(teleport.pos, UP);
    viewport.rig.setPose({ position: eye, target: add(eye, scale(teleport.looking, LOOK_AHEAD)) });
  }
  viewport.canvas.focus({ focusVisible: false });
}

async function goToSurface(x: number, z: number): Promise<void> {
  const world = currentWorld();
  if (!world) return viewport.rig.moveTo([x, viewport.rig.pose.target[1], z]);
  const { loader, store, dimension } = world;
  const min = blockPos(x, 0, z);
  await loader.load(chunksOf({ min, max: add(min, FIRST_EYE) }));
  if (currentWorld() !== world) return;
  const [blocks, chunk] = [editedWorld()!, store.chunkAt(x >> 4, z >> 4)];
  const surface = chunk?.status === 'ready' && surfaceAt(blocks, dimension, chunk, x, z);
  if (!surface)
    throw new GatewrightError(`There is no ground at x ${x}, z ${z}. Type x y z to go there anyway.`);
  // From the present direction, the eye might end up inside a hill.
  if (dimension === NETHER) viewport.rig.moveTo(surface);
  else viewport.rig.setPose(firstView(blocks, surface));
  if (useView.getState().ceiling !== Infinity) useView.setState({ ceiling: cutAwayHeight() });
}

export function GoTo(): ReactNode {
  const target = useCamera((camera) => camera.target.map(Math.round).join(' '));
  return (
    <TextInput
      id={GO_TO_ID}
      aria-label="Go to coordinates"
      title="Go to x y z, or to the surface at x z"
      value={target}
      onCommit={(text) => void attempt(() => goTo(text))}
      onFocus={(event) => event.target.select()}
    />
  );
}
