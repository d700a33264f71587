import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/scratch.ts';
import { writeFile } from '../../../test/worlds.ts';
import { readTextFile } from './text-file.ts';

const WINDOWS_1252 = { '€': '\x80', Œ: '\x8c', '’': '\x92', '–': '\x96' };
const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 LE with a mark': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  'UTF-16 BE with a mark': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[€Œ’–]/g, (sign) => WINDOWS_1252[sign]),
      'latin1',
    ),
};

test.each(Object.entries(ENCODERS))(
  '%s is read, however short it is or late its first accent',
  (_, encode) => {
    const path = join(scratchFolder(), 'list.csv');
    for (const text of ['', 'é', 'Tür', 'name\nL’Œuvre – 5€', `${'a,1,2\n'.repeat(100_000)}Château`]) {
      writeFile(path, encode(text));
      expect(readTextFile(path)).toBe(text);
    }
  },
);

test.each(Object.keys(ENCODERS).filter((name) => name.startsWith('UTF')))(
  'a list in %s may have any names',
  (encoding) => {
    const path = join(scratchFolder(), 'list.csv');
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme', maxLength: 20 }), { minLength: 1 }), (names) => {
        const text = `name,seed\n${names.map((name) => `${name},12 64 -8\n`).join('')}`;
        writeFile(path, ENCODERS[encoding](text));
        expect(readTextFile(path)).toBe(text);
      }),
    );
  },
);
