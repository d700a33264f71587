import { GatewrightError } from '../base/errors.ts';
import type { BlockSource } from '../blocks/block-source.ts';
import type { WorldEdit } from '../blocks/block-state.ts';
import { attachWorld } from '../capture/attach-world.ts';
import { recapture } from '../capture/recapture.ts';
import { recordWorldEdits } from '../design/world-edits.ts';
import type { Fix } from '../findings/finding.ts';
import type { Gate } from '../gate/gate.ts';

export interface Fixed {
  readonly gate: Gate;
  /** For the caller to make in the world, if one is open. The gate has recorded them already. */
  readonly edits: readonly WorldEdit[];
}

export function applyFix(gate: Gate, fix: Fix, world?: BlockSource): Fixed {
  if (fix.kind === 'gate') return { gate: fix.gate, edits: [] };
  if (fix.kind === 'world') return { gate: fix.gate ?? recordWorldEdits(gate, fix.edits), edits: fix.edits };
  if (!world) throw new GatewrightError(`Open the world that "${gate.name}" stands in first.`);
  return { gate: fix.kind === 'recapture' ? recapture(gate, world) : attachWorld(gate, world), edits: [] };
}
