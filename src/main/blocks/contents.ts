// The contents of signs, banners and heads, to and from tags.
import type { BlockEntity } from '../../core/blocks/chunk.ts';
import { hasContents, MAX_CONTENTS_LENGTH, type Contents } from '../../core/blocks/contents.ts';
import { parseSnbt } from '../../core/blocks/snbt.ts';
import type { NbtView } from '../nbt/nbt-view.ts';
import { tag, type Compound } from '../nbt/nbt.ts';
import { snbtOf } from '../nbt/snbt.ts';
import { FLATTENING } from './data-versions.ts';

const PLACE_TAGS = ['id', 'Id', 'x', 'y', 'z', 'Pos', 'keepPacked'];

/** Tags from before 1.13 would not suit the modern states that their blocks are read as. */
export function withContents(
  entity: BlockEntity,
  tags: NbtView | undefined,
  dataVersion: number | null,
): BlockEntity {
  const { id } = entity;
  if (!tags || !hasContents(id) || !dataVersion || dataVersion < FLATTENING) return entity;
  if (tags.end - tags.start > 2 * MAX_CONTENTS_LENGTH) return entity;
  return { ...entity, contents: { id, dataVersion, snbt: snbtOf(tags, PLACE_TAGS) } };
}

export function tagsOfContents({ id, snbt }: Contents): Compound {
  return { ...(parseSnbt(snbt) as Compound), id: tag.string(id) };
}
