import { corpusFiles, corpusPath, hasCorpus } from '../test/corpus.ts';
import { expect, test } from './app.ts';

test.skip(!hasCorpus, 'The corpus of real worlds is not beside this checkout.');

test('every file of the corpus that holds blocks opens and is drawn', async ({ app }) => {
  await app.launch();
  await app.openSample();
  await app.field('View distance').selectOption('2');
  for (const { path, boxes } of corpusFiles().filter(
    ({ path, boxes }) => boxes.length > 0 && !path.endsWith('.mcc'),
  )) {
    await test.step(path, async () => {
      const before = await app.view.getAttribute('data-sections-meshed');
      await app.page.keyboard.press('ControlOrMeta+1');
      await expect(app.view).toBeHidden();
      await app.drop(corpusPath(path));
      await app.settled();
      await expect(app.page.getByRole('alert')).toHaveCount(0);
      const drewNothing = (await app.view.getAttribute('data-sections-meshed')) === before;
      expect(drewNothing).toBe(boxes.every(({ nonAir }) => nonAir === 0));
      await expect(app.page.getByText('There are no blocks around here')).toHaveCount(Number(drewNothing));
    });
  }
});

test('a pillar in a 1.20 world is captured and scrubbed', async ({ app }) => {
  await app.launch({ args: [corpusPath('regions/1.20.5-builds/r.0.0.mca')] });
  await app.look([12, -54, 58], [4, -57, 47]);
  await app.clickBlock([4, -57, 47]);
  await expect(app.page.getByText('5 blocks selected')).toBeVisible();
  await app.button('Create').click();
  await expect(app.page.getByRole('list', { name: 'Findings' })).toContainText('White Shulker Box');
  await app.page.keyboard.press('End');
  await app.hoverBlock([4, -53, 47]);
  await expect(app.page.locator('.hovered')).toContainText('White Shulker Box');
});

test("a raised portcullis in another builder's gatehouse is found, placed in a world, and shown closed", async ({
  app,
}) => {
  await app.launch({ args: [corpusPath('structures/gatehouse-open.nbt')] });
  await app.button('Find gates').click();
  await app.page.getByRole('list', { name: 'Gates found' }).getByRole('button').first().click();
  await expect(app.page.getByText('49 blocks selected')).toBeVisible();
  await expect(app.page.getByRole('radio', { name: 'Open', exact: true })).toBeChecked();
  await app.button('Create').click();
  await expect(app.field('Travel')).toHaveValue('3');
  await app.settled();
  await app.hoverBlock([13, 2, 8]);
  await expect(app.page.locator('.hovered')).toContainText('Spruce Fence');

  const asksForOrigin = app.page.getByText('or a server puts it at 0,0,0');
  await expect(asksForOrigin).toBeVisible();
  await app.type('Origin', '100 64 -20');
  await expect(asksForOrigin).toBeHidden();
});
