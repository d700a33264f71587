// Comparing edits with each other, and with the source that they lie over.
import { sumBy, uniqBy } from 'es-toolkit';
import { remember } from '../base/remember.ts';
import { cellAt, isKnown, type BlockSource } from '../blocks/block-source.ts';
import { nameOf, type WorldEdit } from '../blocks/block-state.ts';
import { contains, overlaps, type Box } from '../blocks/box.ts';
import { chunkKey, SECTION_VOLUME, type ChunkPos } from '../blocks/chunk.ts';
import { equals } from '../blocks/position.ts';
import { Overlay, posOfCell, UNTOUCHED, type EditedBlock, type SectionPatch } from './overlay.ts';
import type { EditSession } from './place.ts';

const sizeOfPatch = remember(({ indices }: SectionPatch): number =>
  indices.reduce((sum, entry) => sum + Number(entry !== UNTOUCHED), 0),
);

export function editedCount(edits: Overlay): number {
  return sumBy(edits.patches, sizeOfPatch);
}

/** The cells of a box that other edits would change from how the session has them. */
export function changesTo({ source, edits }: EditSession, next: Overlay, within: Box): WorldEdit[] {
  const [before, after] = [edits.over(source), next.over(source)];
  const touched = [...next.patches, ...edits.patches.filter(({ at }) => !next.patchAt(...at))];
  const changes: WorldEdit[] = [];
  for (const { at } of touched) {
    const section = { min: posOfCell(at, 0), max: posOfCell(at, SECTION_VOLUME - 1) };
    if (edits.patchAt(...at) === next.patchAt(...at) || !overlaps(section, within)) continue;
    for (let cell = 0; cell < SECTION_VOLUME; cell++) {
      const pos = posOfCell(at, cell);
      if (!contains(within, pos[0], pos[1], pos[2])) continue;
      const [from, to] = [cellAt(before, pos), cellAt(after, pos)];
      if (from !== to && isKnown(from) && isKnown(to)) changes.push({ pos, from, to });
    }
  }
  return changes;
}

/** Drops the edits that leave a cell as the source has it. Sections that are shared with `tidy` are not looked at. */
export function withoutIdleEdits({ source, edits }: EditSession, tidy: Overlay = Overlay.EMPTY): Overlay {
  const patches = edits.patches.map((patch) =>
    tidy.patchAt(...patch.at) === patch ? patch : prunedPatch(source, patch),
  );
  return Overlay.of(patches.filter((patch) => sizeOfPatch(patch) > 0));
}

function prunedPatch(source: BlockSource, patch: SectionPatch): SectionPatch {
  const entities = new Map(patch.entities);
  const indices = patch.indices.map((entry, cell) => {
    if (entry === UNTOUCHED) return entry;
    const pos = posOfCell(patch.at, cell);
    if (cellAt(source, pos) !== patch.palette[entry - 1]) return entry;
    const entity = entities.get(cell);
    if (entity ? entity.contents || !equals(entity.pos, pos) : source.blockEntityAt?.(pos[0], pos[1], pos[2]))
      return entry;
    entities.delete(cell);
    return UNTOUCHED;
  });
  return { ...patch, indices, entities };
}

/** The chunks that edits lie in, or take block entities from. */
export function chunksUnder({ patches }: Overlay): ChunkPos[] {
  const chunks = patches.flatMap(({ at, entities }) => [
    { x: at[0], z: at[2] },
    ...Array.from(entities.values(), ({ pos }) => ({ x: pos[0] >> 4, z: pos[2] >> 4 })),
  ]);
  return uniqBy(chunks, ({ x, z }) => chunkKey(x, z));
}

/**
 * The same edits over a source that has changed under them. A block whose contents are no longer where they were
 * taken from keeps those of the same block in its own cell, or has none.
 */
export function rebased({ source, edits }: EditSession): Overlay {
  function* orphans(): Generator<EditedBlock> {
    for (const { pos, state, entity } of edits.blocks()) {
      if (!entity || entity.contents || Overlay.EMPTY.entityAt(source, entity.pos)?.id === entity.id)
        continue;
      const there = cellAt(source, pos);
      const isSameBlock = isKnown(there) && nameOf(there) === nameOf(state);
      yield { pos, state, entity: isSameBlock ? Overlay.EMPTY.entityAt(source, pos) : undefined };
    }
  }
  return withoutIdleEdits({ source, edits: edits.with(orphans()) });
}

/** How many edited cells differ between two readings of a source. */
export function countConflicts(edits: Overlay, before: BlockSource, after: BlockSource): number {
  let conflicts = 0;
  for (const { pos } of edits.blocks()) {
    const old = cellAt(before, pos);
    if (isKnown(old) && old !== cellAt(after, pos)) conflicts++;
  }
  return conflicts;
}
