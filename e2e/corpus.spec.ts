import { corpusFiles, corpusPath, hasCorpus } from '../test/corpus.ts';
import { expect, test } from './app.ts';

test.skip(!hasCorpus, 'The corpus of real worlds is not beside this checkout.');

test('every file of the corpus that holds blocks opens and is drawn', async ({ app }) => {
  await app.launch();
  await app.openSample();
  await app.field('View distance').selectOption('2');
  for (const { path } of corpusFiles().filter(
    ({ path, boxes, finishedChunks }) => boxes.length > 0 && finishedChunks !== 0 && !path.endsWith('.mcc'),
  )) {
    await test.step(path, async () => {
      const before = await app.view.getAttribute('data-sections-meshed');
      await app.page.keyboard.press('ControlOrMeta+1');
      await expect(app.view).toBeHidden();
      await app.drop(corpusPath(path));
      await app.settled();
      await expect(app.page.getByRole('alert')).toHaveCount(0);
      expect(await app.view.getAttribute('data-sections-meshed')).not.toBe(before);
    });
  }
});
