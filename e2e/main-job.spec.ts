import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_GATES } from '../scripts/sample-castle/gates.ts';
import { readGateFile } from '../src/main/library/gate-files.ts';
import { expect, test } from './app.ts';

test('a gate is captured, scrubbed, rehinged and saved, and is uploaded after its world is gone', async ({
  app,
}) => {
  const { drawbridge } = SAMPLE_GATES;
  const world = join(app.home, 'Sample castle');
  const file = join(app.folder, 'drawbridge.gate.json');
  const tick = () => app.page.getByRole('slider', { name: 'Tick' });
  const expectPlankAt = async (pos) => {
    await app.hoverBlock(pos);
    await expect(app.page.locator('.hovered')).toContainText('Spruce Planks');
  };
  await app.launch();

  await test.step('open the sample castle, and orbit it', async () => {
    await app.openSample();
    const before = await app.camera();
    const { x, y, width, height } = (await app.view.boundingBox())!;
    await app.page.mouse.move(x + width / 2, y + height / 2);
    await app.page.mouse.down();
    await app.page.mouse.move(x + width / 2 + 120, y + height / 2, { steps: 3 });
    await app.page.mouse.up();
    await app.settled();
    expect((await app.camera()).position).not.toEqual(before.position);
  });

  await test.step('capture the drawbridge with one click', async () => {
    await app.capture(drawbridge);
    await expect(app.field('Type')).toHaveValue('DRAWBRIDGE');
  });

  await test.step('scrub it', async () => {
    await app.look([48, 76, 6], [36, 66, -8]);
    await tick().click();
    await expect(tick()).toHaveAttribute('aria-valuenow', '40');
    await app.page.keyboard.press('End');
    await expectPlankAt([39, 64, -7]);
  });

  await test.step('drag its hinge, undo and redo', async () => {
    await app.dragHandle('Hinge handle', [33, 64, -8], [33, 65, -8]);
    await expect(app.field('Hinge y')).toHaveValue('65');
    await app.page.keyboard.press('ControlOrMeta+Z');
    await expect(app.field('Hinge y')).toHaveValue('64');
    await app.page.keyboard.press('ControlOrMeta+Shift+Z');
    await expect(app.field('Hinge y')).toHaveValue('65');
    await expectPlankAt([39, 65, -7]);
  });

  await test.step('save it to the library, and as a file', async () => {
    await app.button('Save gate').click();
    await expect(app.field('Unsaved changes')).toBeHidden();
    await app.choose(file);
    await app.page.keyboard.press('ControlOrMeta+Shift+S');
    await expect(app.page.getByText(`and to ${file}`)).toBeVisible();
    expect(readGateFile(file).leaves[0].blocks).toHaveLength(drawbridge.blockCount);
  });

  const box = ['--from', drawbridge.min.join(), '--to', drawbridge.max.join()];
  const listing = execFileSync(process.execPath, ['bin/gatewright.js', 'blocks', world, ...box]);
  const built = String(listing).trim().split(/\r?\n/);

  await test.step('after a restart with the world deleted, it opens and scrubs', async () => {
    await app.close();
    rmSync(world, { recursive: true });
    await app.launch();
    await app.button('Library').click();
    await app.page.getByRole('row', { name: 'Drawbridge' }).dblclick();
    await expect(app.field('Hinge y')).toHaveValue('65');
    await app.look([48, 76, 6], [36, 66, -8]);
    await tick().click();
    await app.page.keyboard.press('End');
    await expectPlankAt([39, 65, -7]);
  });

  await test.step('the raised hinge swings the bottom row into the wall, which holds the upload back', async () => {
    await app.button('Upload').click();
    await app.button('Use the built-in server').click();
    await expect(app.page.getByRole('table', { name: 'Plan' })).toContainText(/Blocked.*jams on 5 blocks/);
    await app.button('Workspace').click();
    await app.button(/Carve/).click();
  });

  await test.step('upload it to the built-in server', async () => {
    await app.button('Upload').click();
    await expect(app.page.getByRole('table', { name: 'Plan' })).toContainText('Create');
    await app.expectAccessible();
    await app.button('Upload 1 gate').click();
    await expect(app.page.getByText('1 gate read back from the server and verified.')).toBeVisible();
    await app.expectAccessible();
  });

  await test.step("the server holds the world's blocks, and the moved hinge", async () => {
    const url = await app.page.locator('.server-address').innerText();
    const get = async (path) => (await fetch(`${url}/api/${path}`)).json();
    const { items } = await get('gates');
    expect(items).toMatchObject([{ name: 'Drawbridge', gateType: 'DRAWBRIDGE', isActive: false }]);
    const { x, y, z } = JSON.parse(items[0].anchorPoint);
    const stored = (await get(`gates/${items[0].id}/snapshots`)).map(({ blockRef, ...row }) => {
      const properties = blockRef.blockStateString ? `[${blockRef.blockStateString}]` : '';
      return `${[x + row.relativeX, y + row.relativeY, z + row.relativeZ].join(' ')} ${blockRef.namespaceKey}${properties}`;
    });
    expect(stored).toHaveLength(drawbridge.blockCount);
    expect(stored.sort()).toEqual(built.sort());
    const [{ motion }] = (await get(`gates/${items[0].id}`)).gatewright.leaves;
    expect(y + motion.pivot[1]).toBe(65);
  });
});
