import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fixtureCopy } from '../../../test/fixtures.ts';
import { rectangularGate } from '../../../test/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { outcomesOf, startBuiltIn } from '../../../test/servers.ts';
import { Ledger } from '../upload/ledger.ts';
import { listProfiles } from '../upload/profiles.ts';
import { runUpload } from '../upload/run.ts';
import { listRuns, undoUpload } from '../upload/undo.ts';
import { openLibraryDatabase } from './database.ts';
import { listGateFiles, readGateFile, writeGateFile } from './gate-files.ts';
import { Library } from './library.ts';
import { problemsOf } from './problems.ts';

function open(path = ':memory:') {
  const db = openLibraryDatabase(path);
  onTestFinished(() => db.close());
  return { db, library: new Library(db) };
}

describe('the library', () => {
  it('adds a revision only when the gate has changed, and keeps the earlier ones', () => {
    const { library } = open();
    const [first, second] = [rectangularGate(), rectangularGate({ height: 6 })];
    expect([first, first, second].map((gate) => library.save(gate).revision)).toEqual([1, 1, 2]);
    expect([library.gate(first.id, 1), library.gate(first.id)]).toEqual([first, second]);
  });

  it('sorts Gate 2 before Gate 10, across pages', () => {
    const { library } = open();
    for (const name of ['Gate 10', 'gate 3', 'Gate 2'])
      library.save(rectangularGate({ id: name.slice(5), name }));
    const names = (gates) => gates.map(({ name }) => name);
    expect(names(library.summaries({ order: 'name' }))).toEqual(['Gate 2', 'gate 3', 'Gate 10']);
    expect(names(library.page({ order: 'name', offset: 2 }).gates)).toEqual(['Gate 10']);
  });

  it('lists the structure of a gate that was saved before that had a column', () => {
    const path = join(scratchFolder(), 'library.sqlite');
    const before = open(path);
    before.library.save(rectangularGate({ place: { structure: 'Keep' } }));
    before.db.exec('ALTER TABLE gates DROP COLUMN structure; PRAGMA user_version = 3').close();
    expect(open(path).library.summaries()).toMatchObject([{ structure: 'Keep' }]);
  });

  it('checks a gate again when a neighbour comes or goes', () => {
    const { library } = open();
    const cache = new Map();
    const errors = () => problemsOf(library, 'a', cache).filter(({ severity }) => severity === 'error');
    library.save(rectangularGate({ id: 'a' }));
    expect(errors()).toEqual([]);
    library.save(rectangularGate({ id: 'b', name: 'Above', anchor: [100, 70, 100] }));
    expect(errors()).toMatchObject([{ message: expect.stringContaining('Above') }]);
    library.setDeleted(['b'], true);
    expect(errors()).toEqual([]);
  });

  it('searches by every word, whatever the accents, and takes SQL for text', () => {
    const { library } = open();
    library.save(rectangularGate({ id: 'a', name: 'Château gate', place: { district: 'Old Town' } }));
    library.save(rectangularGate({ id: 'b', name: "100% '); DROP TABLE gates; --", type: 'TRAP' }));
    const found = (query) => library.page(query).gates.map(({ id }) => id);
    expect(
      [{ search: 'town CHATEAU' }, { search: '%' }, { search: '_' }, { type: 'TRAP' }].map(found),
    ).toEqual([['a'], ['b'], [], ['b']]);
    expect(library.page({ order: 'name', limit: 1, offset: 1 })).toMatchObject({
      total: 2,
      gates: [{ id: 'a' }],
    });
  });

  it('hides a deleted gate and brings it back, and gives a copy its own id', () => {
    const { library } = open();
    const { id } = library.save(rectangularGate());
    const copy = library.duplicate(id);
    library.setDeleted([id], true);
    expect(library.summaries()).toEqual([copy]);
    library.setDeleted([id], false);
    expect(library.summaries()).toHaveLength(2);
  });
});

describe('a stored library', () => {
  it('of version 1 opens with its revisions, and its upload records still hold', async () => {
    const { db, library } = open(fixtureCopy('library-v1.sqlite'));
    expect([1, 2].map((revision) => library.gate('main-gate', revision).timing.durationTicks)).toEqual([
      60, 80,
    ]);

    const { url, api } = await startBuiltIn({ database: fixtureCopy('server-v1.sqlite') });
    const endpoint = { db, profile: { ...listProfiles(db)[0], url } };
    expect(outcomesOf(await runUpload(endpoint, [{ gate: library.gate('main-gate') }]))).toEqual([
      'unchanged',
    ]);
    expect(listRuns(endpoint)).toHaveLength(2);
    expect(outcomesOf(await undoUpload(endpoint))).toEqual(['restored']);
    expect((await api('GET gates/1')).body).toMatchObject({
      name: 'Château gate',
      animationDurationTicks: 60,
      isActive: true,
      snapshotCount: 4,
    });
  });

  it('of version 1 keeps the hashes of finished and unfinished runs', () => {
    const path = fixtureCopy('library-v1.sqlite');
    new Database(path)
      .exec(
        `UPDATE upload_records SET record = json_set(record, '$.pending', json('{"runId":2,"prints":{"name":"1"}}'))`,
      )
      .close();
    const { db } = open(path);
    const ledger = new Ledger({ db, profile: listProfiles(db)[0] });
    expect(ledger.records().get('main-gate').pending).toEqual({ runId: 2, hashes: { name: '1' } });
    expect(ledger.changes(2)[0].after.hashes.name).toBe('"Château gate"');
  });

  it('is refused and left as it is when it is newer, of another kind or damaged', () => {
    const newer = fixtureCopy('library-v1.sqlite');
    new Database(newer).exec('PRAGMA user_version = 99').close();
    const damaged = join(scratchFolder(), 'library.sqlite');
    writeFileSync(damaged, 'not a database '.repeat(100));
    for (const [path, cause] of [
      [newer, /newer Gatewright/],
      [fixtureCopy('server-v1.sqlite'), /another kind/],
      [damaged, /damaged/],
    ]) {
      const before = readFileSync(path);
      expect(() => openLibraryDatabase(path)).toThrow(cause);
      expect(readFileSync(path).equals(before)).toBe(true);
    }
  });
});

it('finds the gate files anywhere under a folder, once each', () => {
  const folder = scratchFolder();
  const paths = ['a.gate.json', join('deep', 'B.GATE.JSON')].map((name) => join(folder, name));
  for (const path of paths) writeGateFile(path, rectangularGate());
  for (const name of ['._a.gate.json', 'report.json']) writeFileSync(join(folder, name), '');
  expect(listGateFiles([folder, paths[0]])).toEqual(paths);
  expect(readGateFile(paths[1])).toEqual(rectangularGate());
});
