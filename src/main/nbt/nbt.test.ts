import { NbtFile } from 'deepslate/nbt';
import { expect, test } from 'vitest';
import { parseNbt, tag, writeNbt } from './nbt.ts';

test("text is stored in Java's modified UTF-8", () => {
  const bytes = writeNbt({ a: tag.string('\0🏰') });
  expect(bytes.toString('hex')).toContain('0008c080eda0bcedbfb0');
  expect(parseNbt(bytes).a.value).toBe('\0🏰');
});

test.each(['__proto__', '___proto__', 'nul\0', '🏰', ''])('a tag named %j survives', (name) => {
  const spelled = writeNbt({ a: tag.string(name) }).subarray(7, -1);
  const bytes = Buffer.concat([Buffer.of(10, 0, 0, 1), spelled, Buffer.of(7, 0)]);
  expect(writeNbt(parseNbt(bytes))).toEqual(bytes);
});

test('another library reads what we write', () => {
  const bytes = writeNbt({ n: tag.long(-5n), list: tag.list('short', [1, -2]), ints: tag.intArray([3]) });
  expect(NbtFile.read(new Uint8Array(bytes)).root.toString()).toBe('{n:-5L,list:[1s,-2s],ints:[I;3]}');
});
