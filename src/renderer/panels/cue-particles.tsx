import type { ReactNode } from 'react';
import { remember } from '../../core/base/remember.ts';
import type { Vec3 } from '../../core/blocks/position.ts';
import { particleFamily } from '../../core/cues/families.ts';
import type { Firing } from '../../core/cues/firings.ts';
import { uncachedFrame } from '../../core/frames/frame.ts';
import { LONGEST_LIFE_TICKS, puff } from '../viewport/particles.ts';
import { Sprites } from '../viewport/sprites.tsx';

/** The latest are kept. */
const MOST_PUFFS = 60;

/** The gate's lowest blocks, where it stood as the cue played. */
const sourcesOf = remember(({ gate, at }: Firing): Vec3[] => {
  const cells = uncachedFrame(gate, at, gate.playback).blocks.map(({ pos }) => pos);
  const floor = cells.reduce((least, [, y]) => Math.min(least, y), Infinity);
  return cells.length > 0 ? cells.filter(([, y]) => y === floor) : gate.leaves.map(({ anchor }) => anchor);
});

/** The particles that are in the air at a tick. */
export function CueParticles({
  firings,
  tick,
}: {
  readonly firings: readonly Firing[];
  readonly tick: number;
}): ReactNode {
  const sprites = firings
    .filter(
      (firing) =>
        firing.cue.kind === 'particles' && tick >= firing.tick && tick < firing.tick + LONGEST_LIFE_TICKS,
    )
    .slice(-MOST_PUFFS)
    .flatMap((firing) =>
      puff(
        particleFamily(firing.cue.id),
        sourcesOf(firing),
        firing.cue.count,
        tick - firing.tick,
        firing.tick,
      ),
    );
  return sprites.length > 0 && <Sprites sprites={sprites} />;
}
