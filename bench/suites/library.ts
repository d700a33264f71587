import { join } from 'node:path';
import { openLibraryDatabase } from '../../src/main/library/database.ts';
import { Library } from '../../src/main/library/library.ts';
import { rectangularGate } from '../../test/gates.ts';
import { measure, scratchFolder, underLimit, type Row } from '../measure.ts';

const GATES = 5000;
/** Quicker than this, a list seems to answer at once. */
const LIMIT_MS = 100;

export async function run(): Promise<Row[]> {
  const db = openLibraryDatabase(join(scratchFolder(), 'library.sqlite'));
  const library = new Library(db);
  const gate = rectangularGate({ width: 10, height: 10 });
  library.saveAll(
    Array.from({ length: GATES }, (_, index) => ({
      gate: { ...gate, id: `gate-${index}`, name: `Gate ${index}` },
    })),
    'Imported',
  );
  const { last, search } = await measure({
    last: () => library.page({ order: 'name', offset: GATES - 50 }),
    search: () => library.page({ search: 'gate 49' }),
  });
  db.close();
  return [
    underLimit('Library of 5,000 gates: the last page of 50', last, LIMIT_MS),
    underLimit('Library of 5,000 gates: a search', search, LIMIT_MS),
  ];
}
