// The text, patterns and skins that signs, banners and heads keep in their block entities.
import { z } from 'zod';
import { parseSnbt } from './snbt.ts';

export const MAX_CONTENTS_LENGTH = 16_384;

/** 1.21.5, from which text is stored as tags instead of JSON. */
export const TEXT_AS_TAGS = 4325;

/** The data versions at which each kind's tags were respelled: 1.13, 1.16, 1.20, 1.20.5 and 1.21.5. */
const RESPELLED = {
  'minecraft:sign': [1519, 3463, 3837, TEXT_AS_TAGS],
  'minecraft:hanging_sign': [1519, 3463, 3837, TEXT_AS_TAGS],
  'minecraft:banner': [1519, 3837, TEXT_AS_TAGS],
  'minecraft:skull': [1519, 2566, 3837, TEXT_AS_TAGS],
} as const;

type ContentsId = keyof typeof RESPELLED;

export const contentsSchema = z.object({
  id: z.enum(Object.keys(RESPELLED) as ContentsId[]),
  /** The version of the game that the tags are spelled for. */
  dataVersion: z.int().min(0),
  /** The tags, apart from the id and position. */
  snbt: z
    .string()
    .max(MAX_CONTENTS_LENGTH, { abort: true })
    .refine((text) => parseSnbt(text) !== undefined, 'Not a compound in compact SNBT, such as {is_waxed:1b}'),
});

export type Contents = z.infer<typeof contentsSchema>;

export function hasContents(id: string): id is ContentsId {
  return Object.hasOwn(RESPELLED, id);
}

/** Whether a version of the game reads these tags as they are spelled. */
export function contentsFit({ id, dataVersion }: Contents, target: number): boolean {
  return RESPELLED[id].every((version) => dataVersion >= version === target >= version);
}
