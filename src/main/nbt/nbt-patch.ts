// Changes some tags of a compound. The others are copied as bytes, so nothing in them can be misread.
import { COMPOUND, LIST, type NbtView } from './nbt-view.ts';
import { writeNbt, type Tag } from './nbt.ts';

/** A value as it is stored, without its name. */
export interface Encoded {
  readonly id: number;
  readonly parts: readonly Uint8Array[];
}

/** By name, a tag's new value, or null to remove it. Names must be ASCII. */
export type Changes = Readonly<Record<string, Tag | Encoded | null>>;

/** The type of a root compound, and the length of its empty name. */
const ROOT_HEADER_BYTES = 3;
const END_TAG = Uint8Array.of(0);

export function patchCompound(view: NbtView | undefined, changes: Changes = {}): Encoded {
  const pending = new Map(Object.entries(changes));
  const parts: Uint8Array[] = [];
  const write = (name: string): void => {
    const value = pending.get(name);
    pending.delete(name);
    if (value) for (const part of named(name, value)) parts.push(part);
  };
  for (const [name, bytes] of view?.stored() ?? []) {
    if (Object.hasOwn(changes, name)) write(name);
    else parts.push(bytes);
  }
  for (const name of pending.keys()) write(name);
  parts.push(END_TAG);
  return { id: COMPOUND, parts };
}

export function unchanged({ bytes, start, end }: NbtView): Encoded {
  return { id: COMPOUND, parts: [bytes.subarray(start, end)] };
}

export function compoundList(items: readonly Encoded[]): Encoded {
  const header = Buffer.of(items.length > 0 ? COMPOUND : 0, 0, 0, 0, 0);
  header.writeInt32BE(items.length, 1);
  return { id: LIST, parts: [header, ...items.flatMap(({ parts }) => parts)] };
}

/** Uncompressed NBT, whose root keeps its name. */
export function replaceRoot(root: NbtView, { parts }: Encoded): Buffer {
  return Buffer.concat([root.bytes.subarray(0, root.start), ...parts]);
}

function named(name: string, value: Tag | Encoded): readonly Uint8Array[] {
  if ('parts' in value) return [Buffer.of(value.id, 0, name.length), Buffer.from(name), ...value.parts];
  return [writeNbt({ [name]: value }).subarray(ROOT_HEADER_BYTES, -END_TAG.length)];
}
