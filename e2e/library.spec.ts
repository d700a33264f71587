import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGateFile, writeGateFile } from '../src/main/library/gate-files.ts';
import { rectangularGate } from '../test/gates.ts';
import { expect, test } from './app.ts';

test('gates are imported, searched, duplicated, deleted, compared, restored and exported', async ({
  app,
}) => {
  const folder = join(app.folder, 'gates');
  const gateNumbered = (number, more = {}) =>
    rectangularGate({
      id: `gate-${number}`,
      name: number === 0 ? 'Château' : `Gate ${number}`,
      type: number % 2 ? 'TRAP' : 'SLIDING',
      ...more,
    });
  for (let number = 0; number < 60; number++)
    writeGateFile(join(folder, `${number}.gate.json`), gateNumbered(number));
  await app.launch();
  const { page } = app;
  const rows = page.getByRole('table', { name: 'Gates' }).locator('tbody tr');
  await app.button('Library').click();
  await expect(page.getByText('No gates yet')).toBeVisible();

  await test.step('import and paging', async () => {
    await app.drop(folder);
    await expect(page.getByText('1–50 of 60 gates')).toBeVisible();
    await app.button('Next page').click();
    await expect(rows).toHaveCount(10);
    await app.field('Filter by type').selectOption('TRAP');
    await expect(rows).toHaveCount(30);
  });

  await test.step('several at once, and undoing a deletion', async () => {
    await rows.nth(1).click();
    await rows.nth(3).click({ modifiers: ['Shift'] });
    await page.keyboard.press('Delete');
    await expect(rows).toHaveCount(27);
    await app.button('Undo', page.getByRole('status')).click();
    await expect(rows).toHaveCount(30);
    await app.field('Filter by type').selectOption('');
  });

  await test.step('a known id shows its difference, and adds a revision that can be taken back', async () => {
    const changed = join(app.folder, 'changed.gate.json');
    const damaged = join(app.folder, 'damaged.gate.json');
    writeGateFile(changed, gateNumbered(0, { timing: { durationTicks: 80 } }));
    writeFileSync(damaged, '{"format":');
    await app.drop(changed, damaged);
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByRole('row', { name: 'Duration ticks 60 80' })).toBeVisible();
    await expect(dialog.getByRole('alert')).toContainText('damaged.gate.json');
    await app.expectAccessible();
    await app.button('Import 1 gate').click();
    await app.button('Open in the workspace').click();
    await expect(app.field('Duration')).toHaveValue('80');
    await app.button('Library').click();
    await app.button('Compare revision 1').click();
    await expect(dialog.getByRole('row', { name: 'Duration ticks 60 80' })).toBeVisible();
    await app.button('Restore revision 1').click();
    await expect(page.getByRole('list', { name: 'Revisions' })).toContainText('Restored from revision 1');
    await app.expectAccessible();
    await app.button('Workspace').click();
    await expect(app.field('Duration'), 'the open gate follows').toHaveValue('60');
    await app.button('Library').click();
  });

  await test.step('a duplicate has its own id', async () => {
    await app.field('Search gates').fill('chateau');
    await expect(rows).toHaveCount(1);
    await rows.click();
    await page.keyboard.press('ControlOrMeta+D');
    await expect(rows).toHaveCount(2);
    await app.field('Select this page').check();
    const exported = join(app.folder, 'exported');
    await app.choose(exported);
    await app.button('Export').click();
    await expect(page.getByText('Wrote 2 gate files')).toBeVisible();
    const gates = readdirSync(exported).map((name) => readGateFile(join(exported, name)));
    expect(new Set(gates.map(({ id }) => id)).size).toBe(2);
    expect(gates.map(({ timing }) => timing.durationTicks)).toEqual([60, 60]);
  });
});

test('a damaged library is named and left alone, and gate files still save', async ({ app }) => {
  const library = join(app.home, 'library.sqlite');
  const path = join(app.folder, 'a.gate.json');
  const rubbish = 'This is not a database. '.repeat(400);
  mkdirSync(app.home);
  writeFileSync(library, rubbish);
  writeGateFile(path, rectangularGate());
  await app.launch({ args: [path] });
  await app.type('Duration', 90);
  await app.page.keyboard.press('ControlOrMeta+S');
  await expect(app.page.getByRole('alert')).toContainText(library);
  expect(readGateFile(path).timing.durationTicks).toBe(90);
  await app.button('Library').click();
  await expect(app.page.getByText('The library cannot be opened')).toBeVisible();
  expect(readFileSync(library, 'utf8')).toBe(rubbish);
});
