// What a new gate must not repeat: another gate's blocks, or its default name.
import { remember } from '../../core/base/remember.ts';
import { contains } from '../../core/blocks/box.ts';
import type { BlockPos } from '../../core/blocks/position.ts';
import { reachOf } from '../../core/capture/reach.ts';
import { ownCellTest } from '../../core/design/standing.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { call } from '../state/bridge.ts';
import { currentWork, withoutCapture } from '../state/work.ts';
import { currentWorld, editedWorld, standsIn } from '../state/world.ts';

const reachedBy = remember(reachOf);

/** The gate that has a block in a cell of the open world, whether it stands closed or open. */
export function gateAt([x, y, z]: BlockPos): Gate | undefined {
  const [world, source] = [currentWorld(), editedWorld()];
  return [...withoutCapture(currentWork()).gates.values()].find(
    (gate) =>
      source &&
      standsIn(gate, world) &&
      contains(reachedBy(gate), x, y, z) &&
      ownCellTest(gate, source)(x, y, z),
  );
}

export async function takenNames(): Promise<Set<string>> {
  // A library that cannot be opened says so on its own page, and must not stop a capture.
  const stored = await call('gateSummaries', {}).catch(() => []);
  return new Set([...stored, ...withoutCapture(currentWork()).gates.values()].map(({ name }) => name));
}
