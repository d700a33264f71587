import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_GATES } from '../scripts/sample-castle/gates.ts';
import { writeWalledTown } from '../test/walled-town.ts';
import { expect, test } from './app.ts';

const GATES = 24;

test('an admin takes a world’s gates from Find to a verified upload into new districts', async ({ app }) => {
  await app.launch({ args: [writeWalledTown(join(app.folder, 'town'), GATES)] });
  const { page } = app;
  const list = page.getByRole('tree', { name: 'Gates' });
  const errors = list.getByRole('img', { name: 'error' });
  await app.settled();
  await app.button('Uploads').click();
  await app.button('Use the built-in server').click();
  await app.button('Workspace').click();

  await test.step('they are found, ticked and captured together', async () => {
    await app.button('Find gates').click();
    await app.field(`All ${GATES}`).check();
    await app.button(`Capture ${GATES} gates`).click();
    await expect(page.getByText(`Captured ${GATES} gates into the library.`)).toBeVisible();
    await expect(page.getByText(`A change applies to all ${GATES} selected gates.`)).toBeVisible();
    await expect(list.getByRole('treeitem').nth(9), 'Gate 2 comes before Gate 10').toHaveText(
      'Portcullis 10',
    );
    await app.expectAccessible();
  });

  await test.step('one change reaches all, is undone as one, and one fix mends them all', async () => {
    await app.field('Blocks hide').selectOption('never');
    await expect(errors.nth(9)).toBeVisible();
    await app.button('Undo').click();
    await expect(errors).toHaveCount(0);
    await app.button('Redo').click();
    await app.button('Fix all…').click();
    await app.button(`Hide behind the wall ${GATES} gates`).click();
    await expect(page.getByText(`Fixed ${GATES} gates.`)).toBeVisible();
    await expect(errors).toHaveCount(0);
  });

  await test.step('they are given districts, renamed and grouped', async () => {
    await page.getByText('Place', { exact: true }).click();
    await app.type('District', 'Lower town');
    await app.listed('Portcullis').click();
    await app.listed('Portcullis 4').click({ modifiers: ['Shift'] });
    await app.type('District', 'Upper town');
    await app.listed('Portcullis 2').click();
    await page.keyboard.press('F2');
    await app.typeName('Postern');
    await app.drag(app.listed('Postern'), app.listed('Portcullis 24'));
    await app.typeName('North gatehouse');
    await app.drag(app.listed('Portcullis 3'), app.listed('North gatehouse'));
    await expect(list.getByRole('treeitem', { level: 2 })).toHaveText([
      'Portcullis 3',
      'Portcullis 24',
      'Postern',
    ]);
  });

  await test.step('the palette, the map and a click in the view each select one', async () => {
    await app.run('Portcullis 17');
    await expect(app.field('Name')).toHaveValue('Portcullis 17');
    await page.keyboard.press('M');
    await app.button('Portcullis 9', page.getByRole('region', { name: 'Map' })).click();
    await expect(app.field('Name')).toHaveValue('Portcullis 9');
    await app.settled();
    const { target } = await app.camera();
    await app.listed('Portcullis 9').click({ modifiers: ['ControlOrMeta'] });
    await expect(page.getByText('No gate is selected')).toBeVisible();
    await app.settled();
    await app.clickBlock(target.map(Math.round) as never);
    await expect(app.field('Name')).toHaveValue('Portcullis 9');
  });

  await test.step('all go up at once, and the list then shows them on the server', async () => {
    await page.keyboard.press('ControlOrMeta+A');
    await app.button('Upload').click();
    await app.field('Create missing places').check();
    await expect(app.field('Missing values')).toContainText('"Upper town"');
    await app.button(`Upload ${GATES} gates`).click();
    await expect(page.getByText(`${GATES} gates read back from the server and verified.`)).toBeVisible();
    await app.button('Workspace').click();
    await expect(page.getByText(`${GATES} on Built-in server`)).toBeVisible();
    await expect(app.listed('Postern').getByRole('img', { name: /^In sync/ })).toBeVisible();
    await expect(app.field('Unsaved changes')).toBeHidden();
  });
});

test('a dropped list is captured with its settings, and each row of the library acts on its own gate', async ({
  app,
}) => {
  const { portcullis, drawbridge, doors } = SAMPLE_GATES;
  const list = join(app.folder, 'gates.csv');
  writeFileSync(
    list,
    [
      'Name;Click;Structure;Health;Playback',
      `Gate 10;${portcullis.click};Barbican;1.250,5;`,
      `Gate 2;${drawbridge.click};Barbican;;`,
      `Keep doors;${doors.click};;;knk`,
      'Cloud;0,120,0;;;',
    ].join('\r\n'),
  );
  await app.launch();
  await app.openSample();
  const { page } = app;
  await app.drop(list);
  const report = page.getByRole('dialog', { name: 'Captured 3 of 4 gates' });
  await expect(report.getByRole('row', { name: /Cloud.*air/ })).toBeVisible();
  await app.expectAccessible();
  await app.button('Done').click();
  await expect(page.getByRole('treeitem')).toHaveText(['Barbican', 'Gate 2', 'Gate 10', /^Keep doors/]);

  await app.button('Library').click();
  const rows = page.getByRole('table', { name: 'Gates' }).locator('tbody tr');
  await app.field('Order').selectOption('name');
  await expect(rows).toHaveText([/^Gate 2.*Barbican/, /^Gate 10.*Barbican/, /^Keep doors/]);
  await expect(app.field('1 error', rows.nth(2))).toBeVisible();
  await app.button('Delete Gate 2 from the library').click();
  await expect(rows).toHaveText([/^Gate 10/, /^Keep doors/]);
  await app.button('Edit Gate 10').click();
  await expect(app.field('Name')).toHaveValue('Gate 10');
  await page.getByText('On the server', { exact: true }).click();
  await expect(app.field('Health')).toHaveValue('1250.5');
});
