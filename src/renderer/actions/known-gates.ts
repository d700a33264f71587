// What a new gate must not repeat: another gate's blocks, or its default name.
import { contains, grow } from '../../core/blocks/box.ts';
import type { BlockPos } from '../../core/blocks/position.ts';
import { reachOf } from '../../core/capture/reach.ts';
import { ownCellTest } from '../../core/design/standing.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { call } from '../state/bridge.ts';
import { filePathOf, lastSaved } from '../state/saved.ts';
import { currentWork } from '../state/work.ts';
import { currentWorld, editedWorld, standsIn } from '../state/world.ts';

/** An open gate stands up to its own size from where it closes. */
const SEARCH_RADIUS = 64;

/** The saved gate that has a block here, whether it stands closed or open. */
export async function savedGateAt(pos: BlockPos): Promise<Gate | undefined> {
  const [world, source] = [currentWorld(), editedWorld()];
  if (!world || !source) return undefined;
  const [x, y, z] = pos;
  const near = {
    world: world.info.name,
    worldId: world.info.id,
    ...grow({ min: pos, max: pos }, SEARCH_RADIUS),
  };
  // A library that cannot be opened says so on its own page, and must not stop a capture.
  const stored = await call('gatesNear', near).catch(() => []);
  const fromFiles = [...currentWork().gates.values()].filter((gate) => filePathOf(gate) !== null);
  return [...stored, ...fromFiles].find(
    (gate) => standsIn(gate, world) && contains(reachOf(gate), x, y, z) && ownCellTest(gate, source)(x, y, z),
  );
}

export async function takenNames(): Promise<Set<string>> {
  const stored = await call('gateSummaries', {}).catch(() => []);
  const held = [...currentWork().gates.values()].flatMap((gate) => lastSaved(gate) ?? []);
  return new Set([...stored, ...held].map(({ name }) => name));
}

/** "Portcullis", then "Portcullis 2". */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let unused = name;
  for (let number = 2; taken.has(unused); number++) unused = `${name} ${number}`;
  return unused;
}
