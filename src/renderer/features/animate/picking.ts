// The clicks in the view that add a trigger or a rope.
import { create } from 'zustand';
import { GatewrightError } from '../../../core/base/errors.ts';
import { isKnown } from '../../../core/blocks/block-source.ts';
import { add, equals, type BlockPos } from '../../../core/blocks/position.ts';
import { blockShownAt, withRope, type Tied } from '../../../core/design/ropes.ts';
import { instantIn } from '../../../core/frames/sequence.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { MAX_TRIGGERS, switchKindOf, type Trigger } from '../../../core/gate/triggers.ts';
import { replaceGate } from '../../actions/timing-actions.ts';
import { usePlayhead } from '../../state/playhead.ts';
import type { BlockHit } from '../../viewport/pointer.ts';

export type Picking =
  | { readonly what: 'switch' }
  /** Its two ends can be clicked in either order. */
  | { readonly what: 'rope'; readonly tied?: Tied; readonly fixed?: BlockPos };

export const usePicking = create<{ readonly picking: Picking | null }>(() => ({ picking: null }));

export function setPicking(picking: Picking | null): void {
  usePicking.setState({ picking });
}

export function promptFor(picking: Picking): string {
  if (picking.what === 'switch') return 'Click a lever, button or plate, or any block that redstone powers';
  if (picking.tied) return 'Now click the wall where the rope is fixed';
  return picking.fixed
    ? 'Now click the block of the gate that it is tied to'
    : 'Click the block of the gate that the rope is tied to';
}

export function pickBlock(picking: Picking, gate: Gate, { pos, normal, cell }: BlockHit): void {
  const onGate = blockShownAt(gate, instantIn(gate, usePlayhead.getState()), pos);
  if (picking.what === 'switch') {
    if (onGate || !isKnown(cell))
      throw new GatewrightError('A switch must be a block of the world, not of the gate.');
    setPicking(null);
    return addTrigger(gate, { kind: switchKindOf(cell), pos, works: 'structure' });
  }
  const { tied, fixed } = onGate ? { ...picking, tied: onGate } : { ...picking, fixed: add(pos, normal) };
  if (!tied || !fixed) return setPicking({ what: 'rope', tied, fixed });
  setPicking(null);
  replaceGate('Add a rope', withRope(gate, tied, fixed));
}

export function addTrigger(gate: Gate, trigger: Trigger): void {
  const others = (gate.triggers ?? []).filter((other) =>
    'pos' in other && 'pos' in trigger ? !equals(other.pos, trigger.pos) : other.kind !== trigger.kind,
  );
  if (others.length >= MAX_TRIGGERS)
    throw new GatewrightError(`A gate can have at most ${MAX_TRIGGERS} triggers.`);
  replaceGate('Add a trigger', { ...gate, triggers: [...others, trigger] });
}
