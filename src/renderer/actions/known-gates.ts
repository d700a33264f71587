// What a new gate must not repeat: another gate's blocks, or its default name.
import { useCallback, useMemo } from 'react';
import { contains, grow } from '../../core/blocks/box.ts';
import { SECTION_SIZE } from '../../core/blocks/chunk.ts';
import { blockPos, type BlockPos } from '../../core/blocks/position.ts';
import { reachOf } from '../../core/capture/reach.ts';
import { ownCellTest } from '../../core/design/standing.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { call } from '../state/bridge.ts';
import { useLibraryVersion } from '../state/library.ts';
import { filePathOf, lastSaved } from '../state/saved.ts';
import { currentWork } from '../state/work.ts';
import { currentWorld, editedWorld, standsIn } from '../state/world.ts';
import { useLoaded } from '../ui/use-loaded.ts';

/** An open gate stands up to its own size from where it closes. */
const SEARCH_RADIUS = 64;

/** The library's gates that may have a block in or near a cell of the open world. */
export async function libraryGatesNear(pos: BlockPos): Promise<Gate[]> {
  const info = currentWorld()?.info;
  if (!info) return [];
  const near = {
    world: info.name,
    worldId: info.id,
    ...grow({ min: pos, max: pos }, SEARCH_RADIUS + SECTION_SIZE),
  };
  // A library that cannot be opened says so on its own page, and must not stop a capture.
  return call('gatesNear', near).catch(() => []);
}

/** Of those and the gate files that were opened, the one that has a block here, whether it stands closed or open. */
export function savedGateAt([x, y, z]: BlockPos, stored: readonly Gate[]): Gate | undefined {
  const [world, source] = [currentWorld(), editedWorld()];
  const fromFiles = [...currentWork().gates.values()].filter((gate) => filePathOf(gate) !== null);
  return [...stored, ...fromFiles].find(
    (gate) =>
      source &&
      standsIn(gate, world) &&
      contains(reachOf(gate), x, y, z) &&
      ownCellTest(gate, source)(x, y, z),
  );
}

/** For the pointer. The library is asked once for each section that it enters, and not for each block. */
export function useSavedGateAt(pos: BlockPos | undefined): Gate | undefined {
  const [x, y, z] = pos?.map((part) => Math.floor(part / SECTION_SIZE) * SECTION_SIZE) ?? [];
  const { value: stored } = useLoaded(
    useCallback(async () => (x === undefined ? [] : libraryGatesNear(blockPos(x, y!, z!))), [x, y, z]),
    useLibraryVersion(),
  );
  return useMemo(() => pos && savedGateAt(pos, stored ?? []), [pos, stored]);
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
