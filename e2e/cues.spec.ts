import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeGateFile } from '../src/main/library/gate-files.ts';
import { gatehouse } from '../test/gatehouse.ts';
import { expect, test, type App } from './app.ts';

async function openPortcullis(app: App) {
  const path = join(app.folder, 'portcullis.gate.json');
  writeGateFile(path, gatehouse()[0]);
  await app.launch({ args: [path] });
  await app.settled();
}

test('a sound is picked, and is heard in play but not in scrubbing or when muted', async ({ app }) => {
  await openPortcullis(app);
  const { page } = app;
  await page.evaluate(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      document.body.dataset.heard = 'true';
      start.call(this, when);
    };
  });
  const wasHeard = () =>
    page.evaluate(() => !!document.body.dataset.heard && delete document.body.dataset.heard);
  const track = page.getByRole('slider', { name: 'Tick', exact: true });
  const play = async () => {
    await track.press('Home');
    await app.button('Play or pause').click();
    await expect(track).toHaveAttribute('aria-valuenow', '20');
  };

  await page.locator('summary').getByText('Cues').click();
  await app.button('Add a sound').click();
  await app.button('Choose a sound').click();
  await page.keyboard.type('anvil land');
  await expect.poll(wasHeard).toBe(true);
  await page.keyboard.press('Enter');
  await app.field('When').selectOption('At the end');
  await expect(page.getByRole('slider', { name: 'Cue block.anvil.land' })).toHaveAttribute(
    'aria-valuenow',
    '20',
  );
  await app.expectAccessible();

  await wasHeard();
  await track.press('End');
  expect(await wasHeard()).toBe(false);
  await play();
  expect(await wasHeard()).toBe(true);
  await app.button('Mute sounds').click();
  await play();
  expect(await wasHeard()).toBe(false);
});

test('a recording can be cancelled, and leaves the camera and the playhead as they were', async ({ app }) => {
  await openPortcullis(app);
  const { page } = app;
  const gif = join(app.folder, 'gate.gif');
  const track = page.getByRole('slider', { name: 'Tick', exact: true });
  await track.press('ArrowRight');
  const { position } = await app.camera();
  await app.choose(gif);

  await app.button('Record a GIF…').click();
  await app.field('Camera').selectOption('Turntable');
  await app.button('Record').click();
  await app.button('Cancel', page.getByRole('dialog', { name: 'Recording' })).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.settled();
  expect((await app.camera()).position).toEqual(position.map((part) => expect.closeTo(part)));
  await expect(track).toHaveAttribute('aria-valuenow', '1');
  expect(existsSync(gif)).toBe(false);

  await app.button('Record a GIF…').click();
  await app.field('Size').selectOption('480 × 270');
  await app.field('Range').selectOption('Some ticks of the opening');
  await app.type('To tick', 5);
  await app.button('Record').click();
  await expect(page.getByText(`Saved ${gif}`)).toBeVisible();
  expect([6, 8].map((at) => readFileSync(gif).readUInt16LE(at))).toEqual([480, 270]);
});
