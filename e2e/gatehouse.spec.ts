import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './app.ts';
import { buildGatehouse } from './gatehouse.ts';

test('a designer builds a gatehouse with the mouse, and finds it the same after a restart with no world', async ({
  app,
}) => {
  await app.launch();
  await buildGatehouse(app);
  const timeline = () => app.page.getByRole('region', { name: 'Timeline' });
  const picture = async () => {
    const parts = [];
    for (const way of ['Opening', 'Closing']) {
      await app.page.getByRole('radio', { name: way }).click();
      parts.push(
        await timeline()
          .getByRole('slider')
          .evaluateAll((all) => all.map((each) => `${each.ariaLabel} ${each.ariaValueNow}`)),
      );
    }
    for (const name of ['Ropes', 'Triggers'])
      parts.push(
        await app.page
          .getByRole('list', { name, includeHidden: true })
          .locator('li > span')
          .allTextContents(),
      );
    return [...parts, await app.field('Closing easing').inputValue()];
  };

  await test.step('a cue is added and dragged, and an easing is shaped by its handles', async () => {
    await app.button('Add a cue to Drawbridge at the playhead').click();
    const cue = timeline().getByRole('slider', { name: 'Cue block.chain.place' });
    await app.drag(cue, 200);
    await expect(cue).not.toHaveAttribute('aria-valuenow', '0');
    await app.field('Closing easing').selectOption('curve');
    const handle = app.page.getByRole('slider', { name: 'Closing easing: handle at the start' });
    await handle.scrollIntoViewIfNeeded();
    await app.drag(handle, 200);
    await expect(handle).toHaveAttribute('aria-valuetext', '1 across, 0 up');
    await app.expectAccessible();
  });

  const built = await picture();
  expect(built.flat()).toEqual(
    expect.arrayContaining(['Delay of Drawbridge 80', 'Delay of Drawbridge 24', 'Lever at -33 66 18']),
  );
  await expect(app.page.getByText('No problems')).toBeVisible();
  await app.button('Save 2 gates').click();
  await expect(app.page.getByText('Saved 2 gates to the library.')).toBeVisible();

  const reopen = async (answer?: 'Discard', beforeLaunch = () => {}) => {
    await app.close(answer);
    beforeLaunch();
    await app.launch();
    await app.button('Library').click();
    await app.page.getByRole('table').getByText('Drawbridge').first().dblclick();
    await expect(timeline().getByRole('group', { name: 'Portcullis' })).toBeVisible();
  };
  await test.step('a smooth data pack goes into the world, and replaces another only when told to', async () => {
    const zip = join(app.home, 'Sample castle', 'datapacks', 'West gatehouse.zip');
    const readme = () => strFromU8(unzipSync(readFileSync(zip))['README.md']);
    const dialog = app.page.getByRole('dialog');
    await app.run('Export gates as a data pack');
    await dialog.getByRole('checkbox', { name: /datapacks folder/ }).check();
    await app.button('Export', dialog).click();
    await expect(app.field('Commands')).toBeVisible();
    await app.button('Done').click();
    for (const [answer, words] of [
      ['Cancel', 'in minecraft:overworld, smooth'],
      ['Replace', 'in minecraft:keep, stepped'],
    ]) {
      await app.run('Export gates as a data pack');
      await dialog.getByRole('radio', { name: 'Stepped' }).click();
      await app.type('Dimension', 'Keep');
      await app.button('Export', dialog).click();
      await app.button(answer, app.page.getByRole('dialog', { name: 'Replace the data pack?' })).click();
      await expect.poll(readme).toContain(words);
    }
    await app.button('Done').click();
  });

  await test.step('it opens in its own world while that is there', async () => {
    // The old chains were taken down in the world, which is not saved.
    await reopen('Discard');
    await expect(app.field('View distance')).toBeVisible();
  });
  await reopen(undefined, () => renameSync(join(app.home, 'Sample castle'), join(app.folder, 'gone')));
  await expect(app.page.getByText('No world is open')).toBeVisible();
  expect(await picture()).toEqual(built);

  await test.step('one gate’s data pack takes its whole structure along', async () => {
    await app.choose(join(app.folder, 'gatehouse.zip'));
    await app.run('Export gates as a data pack');
    await expect(app.page.getByRole('dialog')).toContainText(/holds 1 other gate .*Automatic: 1\.21/);
    await app.button('Export', app.page.getByRole('dialog')).click();
    await expect(app.field('Commands')).toHaveValue(/west_gatehouse\/toggle/);
    await app.button('Done').click();
  });

  await test.step('a server’s preview leaves out what it cannot play', async () => {
    await app.field('Played by').selectOption('spec');
    await expect(app.page.getByText(/^A Gatewright server ignores easing, .* and triggers\./)).toBeVisible();
    await expect(app.field('Closing easing')).toBeHidden();
    await expect(timeline().getByRole('group', { name: 'Drawbridge' }).getByRole('slider')).toHaveCount(1);
  });
});
