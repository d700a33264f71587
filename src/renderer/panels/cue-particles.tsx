import type { ReactNode } from 'react';
import { remember } from '../../core/base/remember.ts';
import { edgeOf } from '../../core/cues/edge.ts';
import { particleFamily } from '../../core/cues/families.ts';
import type { Firing } from '../../core/cues/firings.ts';
import { LONGEST_LIFE_TICKS, puff } from '../viewport/particles.ts';
import { Sprites } from '../viewport/scene-parts.tsx';

/** The latest are kept. */
const MOST_PUFFS = 60;

const sourcesOf = remember(({ gate, at }: Firing) => edgeOf(gate, at));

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
