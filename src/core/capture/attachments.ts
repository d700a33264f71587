// What goes with a leaf without being part of its sheet: whatever hangs on it or lies on it, and its ropes.
import type { BlockSource } from '../blocks/block-source.ts';
import type { PlacedBlock } from '../blocks/block-state.ts';
import type { Gate } from '../gate/gate.ts';
import { withSurroundings } from './attach-world.ts';

/**
 * The last step of a capture, which also copies the surroundings.
 * @param blocks The scanned blocks, as they stand in the source.
 */
export function withAttachments(gate: Gate, source: BlockSource, blocks: readonly PlacedBlock[]): Gate {
  return withSurroundings(gate, source, blocks);
}
