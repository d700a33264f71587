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
