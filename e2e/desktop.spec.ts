import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_CASTLE } from '../scripts/sample-castle/gates.ts';
import { readGateFile, writeGateFile } from '../src/main/library/gate-files.ts';
import { rectangularGate } from '../test/gates.ts';
import { expect, test } from './app.ts';

test('bad input is named, and the work stays, through a crash too', async ({ app }) => {
  const path = join(app.folder, 'a.gate.json');
  writeGateFile(path, rectangularGate());
  await app.launch({ args: [path] });
  await app.type('Duration', 90);

  const [notWorld, damaged] = [join(app.folder, 'Holiday photos'), join(app.folder, 'b.gate.json')];
  mkdirSync(notWorld);
  writeFileSync(damaged, JSON.stringify({ ...rectangularGate(), facing: 'up' }));
  await app.drop(notWorld);
  await expect(app.page.getByRole('alert').filter({ hasText: 'Holiday photos' })).toContainText('world');
  await app.drop(damaged);
  await expect(app.page.getByRole('alert').filter({ hasText: 'b.gate.json' })).toContainText('facing');
  await app.drop(SAMPLE_CASTLE);
  await app.button('Cancel', app.page.getByRole('dialog', { name: /Save the gate/ })).click();
  await expect(app.field('Duration')).toHaveValue('90');

  await expect.poll(() => existsSync(join(app.home, 'draft.json'))).toBe(true);
  await app.kill();
  await app.launch();
  await expect(app.page.getByText('Your unsaved work is back')).toBeVisible();
  await expect(app.field('Duration')).toHaveValue('90');
  await app.field('Name').fill('Half typed');
  await app.close('Save');
  expect(readGateFile(path)).toMatchObject({ name: 'Half typed', timing: { durationTicks: 90 } });
  expect(existsSync(join(app.home, 'draft.json'))).toBe(false);
});

test('the menus and the palette run commands, and the window remembers how it was left', async ({ app }) => {
  await app.launch({ size: [1100, 700] });
  await app.expectAccessible();
  await app.run('Light theme');
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await app.expectAccessible();
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('keySheet')!.click());
  await expect(app.page.getByRole('dialog')).toContainText('Play or pause');
  await app.expectAccessible();
  await app.page.keyboard.press('Escape');

  await app.choose(SAMPLE_CASTLE);
  await app.button('Open a world').click();
  await app.type('Go to coordinates', '12, 64, -9');
  await app.settled();
  const edge = (await app.page.getByRole('separator', { name: 'Width of Tools' }).boundingBox())!;
  await app.page.mouse.move(edge.x, edge.y + 200);
  await app.page.mouse.down();
  await app.page.mouse.move(edge.x - 100, edge.y + 200, { steps: 2 });
  await app.page.mouse.up();
  await app.expectAccessible();
  await app.close();

  await app.launch({ size: null });
  await expect(app.page.locator('html')).toHaveAttribute('data-theme', 'light');
  await app.page
    .getByRole('region', { name: 'Recent' })
    .getByRole('button', { name: /^Sample castle/ })
    .click();
  await expect(app.field('Go to coordinates')).toHaveValue('12 64 -9');
  expect(await app.page.evaluate(() => innerWidth)).toBe(1100);
  expect((await app.page.getByRole('complementary', { name: 'Tools' }).boundingBox())!.width).toBeCloseTo(
    440,
    -1,
  );
});

test('a file that someone else has changed is overwritten only when asked', async ({ app }) => {
  const path = join(app.folder, 'a.gate.json');
  writeGateFile(path, rectangularGate());
  await app.launch({ args: [path] });
  await app.type('Duration', 90);
  writeGateFile(path, rectangularGate({ description: 'Theirs' }));
  await app.button('Save gate').click();
  await expect(app.page.getByRole('dialog')).toContainText('in its description');
  await app.button('Cancel').click();
  expect(readGateFile(path).description).toBe('Theirs');
  await app.button('Save gate').click();
  await app.button('Overwrite').click();
  await expect.poll(() => readGateFile(path).timing.durationTicks).toBe(90);
});
