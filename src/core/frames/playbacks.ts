import type { Offset, Vec3 } from '../blocks/position.ts';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import { KNK_PLAYBACK } from '../motion/knk/knk.ts';
import type { Playback } from '../motion/playback.ts';
import { SOLID_PLAYBACK } from '../motion/solid/solid.ts';

export const PLAYBACKS: Readonly<Record<PlaybackName, Playback>> = {
  solid: SOLID_PLAYBACK,
  knk: KNK_PLAYBACK,
};

/**
 * The nearest pivot that the gate's playback can turn about.
 * @param pivot Relative to the leaf's anchor.
 */
export function snapPivot(gate: Gate, leafIndex: number, pivot: Vec3): Offset {
  return PLAYBACKS[gate.playback].snapPivot(gate.leaves[leafIndex]!, pivot);
}
