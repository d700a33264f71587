// `npm run pictures`: the icon and the manual's pictures, made by the app itself.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SAMPLE_GATES } from '../scripts/sample-castle/gates.ts';
import { writeWalledTown } from '../test/walled-town.ts';
import { expect, test } from './app.ts';
import { buildGatehouse } from './gatehouse.ts';

const ICON_PIXELS = 1024;

test('the icon', async ({ app }) => {
  await app.launch();
  const png = await app.page.evaluate(
    async ([svg, size]) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${svg}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
      canvas.getContext('2d')!.drawImage(image, 0, 0, size, size);
      return canvas.toDataURL().split(',')[1];
    },
    [readFileSync('resources/icon.svg', 'base64'), ICON_PIXELS] as const,
  );
  writeFileSync('resources/icon.png', png, 'base64');
});

test("the first screen's castle", async ({ app }) => {
  await app.launch({ size: [1920, 1080] });
  await app.openSample();
  await app.page
    .locator('.viewport > :not(.canvas)')
    .evaluateAll((all) => all.forEach((each) => (each.style.display = 'none')));
  await app.view.screenshot({ path: 'src/renderer/app/sample-castle.jpg', quality: 72 });
});

test('a portcullis, one click after it was found', async ({ app }) => {
  const { camera, click } = SAMPLE_GATES.portcullis;
  await app.launch();
  await app.openSample();
  await app.look(camera, click);
  await app.clickBlock(click);
  await expect(app.page.getByText('blocks selected')).toBeVisible();
  await app.page.mouse.move(0, 0);
  await app.settled();
  await app.page.screenshot({ path: 'docs/images/capture.png' });
});

test('a gatehouse, half open and in motion', async ({ app }) => {
  await app.launch({ size: [1440, 810] });
  await buildGatehouse(app);
  await app.page.getByRole('radio', { name: 'Opening' }).click();
  const ruler = app.page.getByRole('slider', { name: 'Tick' });
  await ruler.click({ position: { x: (await ruler.boundingBox())!.width * 0.93, y: 5 } });
  await app.look([-51, 71, 20], [-35, 68, 14]);
  await expect(app.page.getByText('Saved')).toBeHidden();
  await app.page.screenshot({ path: 'docs/images/workspace.png' });
  await app.field('Speed').selectOption('2');
  await app.choose(resolve('docs/images/gatehouse.gif'));
  await app.button('Record a GIF…').click();
  await app.button('Record').click();
  await expect(app.page.getByText('Saved')).toBeVisible({ timeout: 200_000 });
});

test('a town of gates', async ({ app }) => {
  await app.launch({ args: [writeWalledTown(join(app.folder, 'town'), 24)] });
  await app.settled();
  await app.button('Find gates').click();
  await app.field('All 24').check();
  await app.button('Capture 24 gates').click();
  await app.listed('Portcullis').click();
  await app.drag(app.listed('Portcullis'), app.listed('Portcullis 2'));
  await app.typeName('North gatehouse');
  await app.drag(app.listed('Portcullis 3'), app.listed('North gatehouse'));
  await app.listed('North gatehouse').click();
  await app.look([-34, 84, -52], [-8, 66, -18]);
  await expect(app.page.getByText('Captured 24')).toBeHidden();
  await app.page.screenshot({ path: 'docs/images/many-gates.png' });
});

test('a selection in Edit mode', async ({ app }) => {
  await app.launch();
  await app.openSample();
  await app.page.getByRole('radio', { name: 'Edit' }).click();
  await app.look([52, 75, 0], [33, 68, -8]);
  await app.clickBlock([33, 66, -9]);
  await app.clickBlock([33, 69, -7]);
  await app.button('Iron Bars').click();
  await app.button('Fill').click();
  await app.settled();
  await app.page.screenshot({ path: 'docs/images/editing.png' });
});
