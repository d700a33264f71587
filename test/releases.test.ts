// What each release stored, made by its own command line: two gates captured, uploaded to `serve` and downloaded,
// their tick 25 as `frame` printed it, and one save in a copy of the world `cases/replace-renamed`.
import { readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backupFolderOf } from '../src/main/anvil/saving/backups.ts';
import { openLibraryDatabase } from '../src/main/library/database.ts';
import { readGateFile } from '../src/main/library/gate-files.ts';
import { Library } from '../src/main/library/library.ts';
import { restoreBackup, restoreWarning } from '../src/main/sources/restore.ts';
import { listProfiles } from '../src/main/upload/profiles.ts';
import { runUpload } from '../src/main/upload/run.ts';
import { undoUpload } from '../src/main/upload/undo.ts';
import { gatewright } from './cli.ts';
import { fixtureCopy, fixturePath } from './fixtures.ts';
import { outcomesOf, sourcesOf, startBuiltIn } from './servers.ts';
import { fingerprint } from './worlds.ts';

const GATES = ['bridge', 'doors'];

describe.each(readdirSync(fixturePath('releases')))('release %s', (release) => {
  const stored = (path) => fixturePath(`releases/${release}/${path}`);
  const gates = GATES.map((name) => readGateFile(stored(`gates/${name}.gate.json`)));

  function openLibrary() {
    const db = openLibraryDatabase(fixtureCopy(`releases/${release}/home/library.sqlite`));
    onTestFinished(() => db.close());
    return db;
  }

  test.each(GATES)('its gate file of the %s plays as it did', async (name) => {
    const { stdout } = await gatewright(['frame', stored(`gates/${name}.gate.json`), '--tick', '25']);
    expect(stdout).toBe(readFileSync(stored(`frames/${name}.txt`), 'utf8'));
  });

  test('its library has each gate', () => {
    const library = new Library(openLibrary());
    for (const { id, name, leaves, timing } of gates)
      expect(library.gate(id)).toMatchObject({
        name,
        timing,
        leaves: leaves.map(({ motion }) => ({ motion })),
      });
  });

  test('its server needs nothing sent again, and its upload can be undone', async () => {
    const db = openLibrary();
    const database = fixtureCopy(`releases/${release}/home/server.sqlite`);
    const { url, api } = await startBuiltIn({ database });
    const endpoint = { db, profile: { ...listProfiles(db)[0], url } };
    expect(outcomesOf(await runUpload(endpoint, sourcesOf(gates)))).toEqual(['unchanged', 'unchanged']);
    expect(outcomesOf(await undoUpload(endpoint))).toEqual(['deleted', 'deleted']);
    expect((await api('GET gates')).body.totalCount).toBe(0);
  });

  test('its backup puts back every byte of the world', () => {
    const folder = fixtureCopy(`releases/${release}`);
    const [world, backups] = [join(folder, 'world'), join(folder, 'home/backups')];
    vi.stubEnv('GATEWRIGHT_HOME', join(folder, 'home'));
    // Backups are filed under the world's path, which was another.
    renameSync(join(backups, readdirSync(backups)[0]), backupFolderOf(join(world, 'region')));
    // A copy has a new time, which the first release's backups take for play.
    utimesSync(join(world, 'region/r.0.0.mca'), 0, 0);
    expect(restoreWarning(world)).toBeUndefined();
    restoreBackup(world);
    expect(fingerprint(world)).toEqual(fingerprint(fixturePath('cases/replace-renamed')));
  });
});
