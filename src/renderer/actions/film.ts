// Films the 3D view as a GIF, frame by frame, while a worker encodes it.
import { range, sumBy } from 'es-toolkit';
import { Vector3, type Color } from 'three';
import { GatewrightError } from '../../core/base/errors.ts';
import { boxAroundAll, centreOf } from '../../core/blocks/box.ts';
import { add, subtract, UP, type Vec3 } from '../../core/blocks/position.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { sweptBounds } from '../../core/gate/swept-bounds.ts';
import type { GifRequest } from '../ui/gif.worker.ts';
import type { ProgressContext } from '../ui/progress.tsx';
import { SKY_UNIFORMS } from '../viewport/sky.ts';
import { openStills } from '../viewport/stills.ts';
import { viewport } from '../viewport/viewport.ts';

/** A run of ticks, and how to put the scene at one. */
export interface Shot {
  readonly from: number;
  readonly to: number;
  show(tick: number): void;
}

/** How far the camera has turned, in radians, at a share of the film. */
export const CAMERAS = {
  Still: () => 0,
  Turntable: (share: number) => 2 * Math.PI * share,
  // A whole turn around a gate in a wall goes through the wall.
  'Side to side': (share: number) => 0.45 * Math.sin(2 * Math.PI * share),
};

export interface Film {
  readonly shots: readonly Shot[];
  readonly speed: number;
  readonly framesPerSecond: number;
  readonly size: readonly [width: number, height: number];
  /** The camera turns around these. */
  readonly gates: readonly Gate[];
  readonly camera: keyof typeof CAMERAS;
  /** A selector of the labels over the view that are filmed too. */
  readonly labels?: string | undefined;
}

const MOST_FRAMES = 600;
const PALETTE_SAMPLES = 6;

/** A long film keeps its speed, and has fewer frames a second. */
export function framesOf({ shots, speed, framesPerSecond }: Film): {
  shows: (() => void)[];
  milliseconds: number;
} {
  const ticksPerMs = (TICKS_PER_SECOND * speed) / 1000;
  const total = sumBy(shots, ({ from, to }) => to - from) / ticksPerMs;
  // A GIF counts in hundredths of a second.
  const milliseconds = Math.ceil(Math.max(1000 / framesPerSecond, total / MOST_FRAMES) / 10) * 10;
  const step = (milliseconds * TICKS_PER_SECOND * speed) / 1000;
  const shows = shots.flatMap((shot) =>
    range(Math.ceil((shot.to - shot.from) / step) + 1).map(
      (frame) => () => shot.show(Math.min(shot.to, shot.from + frame * step)),
    ),
  );
  return { shows, milliseconds };
}

/** It puts the camera back, and leaves the playhead to the caller. */
export async function shoot(
  film: Film,
  { signal, report }: ProgressContext,
): Promise<Uint8Array<ArrayBuffer>> {
  const { shows, milliseconds } = framesOf(film);
  const [[width, height], pose] = [film.size, viewport.rig.pose];
  const centre = centreOf(
    boxAroundAll(film.gates.flatMap(({ leaves }) => leaves.map((leaf) => sweptBounds(leaf)))),
  );
  const worker = new Worker(new URL('../ui/gif.worker.ts', import.meta.url), { type: 'module' });
  const stills = openStills(width, height);
  const take = (frame: number): Promise<Uint8ClampedArray> => {
    signal.throwIfAborted();
    shows[frame]!();
    const angle = CAMERAS[film.camera](frame / shows.length);
    viewport.rig.setPose({
      position: turn(pose.position, centre, angle),
      target: turn(pose.target, centre, angle),
    });
    return stills.take(film.labels);
  };
  try {
    const samples: Uint8ClampedArray[] = [];
    for (const sample of range(PALETTE_SAMPLES))
      samples.push(await take(Math.floor(((sample + 0.5) / PALETTE_SAMPLES) * shows.length)));
    const channels = ({ value }: { value: Color }): number[] => value.toArray().map((part) => part * 255);
    const sky = [channels(SKY_UNIFORMS.zenith), channels(SKY_UNIFORMS.horizon)] as const;
    // The worker encodes one frame while the next is drawn.
    let encoded = ask(worker, { width, height, sky, samples });
    for (const frame of shows.keys()) {
      report(frame / shows.length);
      const [pixels] = await Promise.all([take(frame), encoded]);
      encoded = ask(worker, { pixels, milliseconds });
    }
    await encoded;
    signal.throwIfAborted();
    return (await ask(worker, 'end'))!;
  } finally {
    worker.terminate();
    stills.close();
    viewport.rig.setPose(pose);
  }
}

function turn(point: Vec3, centre: Vec3, angle: number): Vec3 {
  return add(
    centre,
    new Vector3(...subtract(point, centre)).applyAxisAngle(new Vector3(...UP), angle).toArray(),
  );
}

function ask(worker: Worker, request: GifRequest): Promise<Uint8Array<ArrayBuffer> | null> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Uint8Array<ArrayBuffer> | null>) => resolve(data);
    worker.onerror = ({ message }) => reject(new GatewrightError(`The GIF could not be made: ${message}`));
    worker.postMessage(request);
  });
}
