import { SAMPLE_GATES, STATIC_GATES } from '../scripts/sample-castle/gates.ts';
import { expect, test } from './app.ts';

test('one click captures each sample gate with its type, blocks and hinge', async ({ app }) => {
  await app.launch();
  await app.openSample();
  for (const gate of Object.values(SAMPLE_GATES)) {
    await app.capture(gate);
    await expect(app.field('Type')).toHaveValue(gate.type);
    await expect(app.field('Facing')).toHaveValue(gate.facing);
    for (const [leaf, hinge] of gate.hinges.entries()) {
      if (gate.hinges.length > 1)
        await app.page.getByRole('radio', { name: leaf === 0 ? 'Left' : 'Right' }).click();
      for (const [axis, part] of ['x', 'y', 'z'].entries())
        await expect(app.field(`Hinge ${part}`)).toHaveValue(String(hinge[axis]));
    }
  }
});

test('a grid is three clicks, blocks are added and removed by clicking, and a leak is shown', async ({
  app,
}) => {
  const { camera, click } = SAMPLE_GATES.drawbridge;
  await app.launch();
  await app.openSample();
  const { page } = app;
  await app.look(camera, click);
  await app.hoverBlock(click);
  await expect(page.getByText('Click to select 40 blocks · Drawbridge')).toBeVisible();
  await expect(page.locator('.hovered')).toContainText('minecraft:spruce_planks');
  await expect(app.button('Create')).toBeDisabled();

  await test.step('collinear points are refused', async () => {
    await page.getByRole('radio', { name: 'Plane grid' }).click();
    for (const y of [65, 67, 69]) await app.clickBlock([33, y, -8]);
    await expect(page.getByRole('alert')).toContainText('collinear');
    await page.keyboard.press('Escape');
  });

  await test.step('any three corners span the gate', async () => {
    for (const corner of [
      [33, 71, -10],
      [33, 64, -6],
      [33, 71, -6],
    ] as const)
      await app.clickBlock(corner);
    await expect(page.getByText('40 blocks selected')).toBeVisible();
    await expect(app.field('Grid height')).toHaveValue('8');
    await expect(page.locator('.grid-cell')).toHaveCount(4 + 7);
    // Behind the bridge are the sill and the lintel, and before it only air.
    await app.type('Grid depth', 2);
    await expect(page.getByText('50 blocks selected')).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('grid.png') });
    await page.getByRole('radio', { name: 'Toward you' }).click();
    await expect(page.getByText('40 blocks selected')).toBeVisible();
    await app.type('Grid depth', 1);
    await app.clickBlock(click);
    await expect(page.getByText('39 blocks selected')).toBeVisible();
    await app.clickBlock(click);
    await app.clickBlock([33, 63, -8]);
    await expect(page.getByText('41 blocks selected')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(page.getByText('40 blocks selected')).toBeVisible();
  });

  await test.step('a fill that hits a limit says where, and is no gate', async () => {
    await page.getByRole('radio', { name: 'Flood fill' }).click();
    await app.clickBlock(click);
    await app.type('Most blocks', 10);
    await expect(page.getByRole('alert')).toContainText(/10 blocks.* 33,\d+,-\d+/);
    await expect(app.button('Create')).toBeDisabled();
    await app.type('Most blocks', 500);
    await app.type('Start x', 36);
    await expect(page.getByRole('alert')).toContainText('The start 36,68,-8 is in air');
    await app.type('Start x', 33);
  });

  await test.step('every step of the wizard can create it', async () => {
    await page.getByRole('tab', { name: 'Basics' }).click();
    await app.type('Name', 'East bridge');
    await page.getByRole('tab', { name: 'Blocks' }).click();
    for (let step = 1; step < 6; step++) {
      await expect(app.button('Create')).toBeEnabled();
      await app.expectAccessible();
      await app.button('Next').click();
    }
    await expect(page.getByRole('tabpanel')).toContainText('Drawbridge, facing east');
    await app.button('Create').click();
    await expect(page.getByText('Saved “East bridge” to the library.')).toBeVisible();
  });

  await test.step('editing the selection keeps the motion, and can be cancelled', async () => {
    await app.type('Angle', 80);
    await app.run('Edit the selection');
    await app.clickBlock([33, 71, -6]);
    await expect(page.getByText('39 blocks selected')).toBeVisible();
    await page.getByRole('tab', { name: 'Review' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('It swings 80°');
    await app.button('Cancel').click();
    await page.getByRole('radio', { name: 'Animate' }).click();
    await expect(app.field('Name')).toHaveValue('East bridge');
  });
});

test('the finder and the map lead to a gate with no typed coordinate', async ({ app }) => {
  await app.launch();
  await app.openSample();
  const { page } = app;
  await app.button('Find gates').click();
  const found = page.getByRole('list', { name: 'Gates found' }).getByRole('button');
  await expect(found).toHaveCount(9);
  await found.filter({ hasText: 'Trap' }).click();
  await expect(page.getByText('15 blocks selected')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Saved “Trap”')).toBeVisible();

  await page.keyboard.press('m');
  const map = page.getByRole('region', { name: 'Map' });
  await expect(map).toHaveAttribute('aria-busy', 'false');
  await expect(app.button('Trap', map)).toBeVisible();
  await expect(app.button('Spawn', map)).toBeVisible();
  await app.expectAccessible();
  // The map opens on the trap, at two pixels a block.
  const { x, y, width, height } = (await map.boundingBox())!;
  await page.mouse.click(x + width / 2 + 61, y + height / 2 + 121);
  await expect(app.field('Go to coordinates')).toHaveValue(/^42 \d+ 51$/);

  await test.step('a gate that an unsaved edit has removed is not found', async () => {
    const { camera, click } = SAMPLE_GATES.portcullis;
    await page.getByRole('radio', { name: 'Edit' }).click();
    await app.look(camera, click);
    await app.button('Select joined blocks').click();
    await app.clickBlock(click);
    await page.keyboard.press('Delete');
    await expect(app.button('Save world · 30 blocks')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+F');
    await expect(app.button('Find gates')).toBeVisible();
    await expect(found).toHaveCount(8);
  });
});

test('Recapture shows how a rebuilt gate differs, and takes it only when told to', async ({ app }, info) => {
  const { doors } = SAMPLE_GATES;
  await app.launch();
  await app.openSample();
  await app.capture(doors);
  const { page } = app;
  await page.getByRole('radio', { name: 'Edit' }).click();
  await app.look(doors.camera, doors.click);
  await app.type('Search blocks', 'iron block');
  await app.button('Place blocks').click();
  // Shift replaces. The band covers the seed.
  await page.keyboard.down('Shift');
  for (let x = -11; x <= -6; x++) await app.clickBlock([x, 67, -6]);
  await page.keyboard.up('Shift');
  await app.clickBlock([-8, 69, -6], 'right');

  const findings = page.getByRole('list', { name: 'Findings' });
  const dialog = page.getByRole('dialog', { name: /^Recapture/ });
  await app.button('Recapture', findings).first().click();
  await expect(dialog).toContainText('has 36 blocks, and will have 35');
  await expect(dialog.getByRole('listitem')).toHaveText([
    /^1 block .* removed$/,
    /^6 blocks .*Iron.* changed$/,
  ]);
  await app.expectAccessible();
  await page.screenshot({ path: info.outputPath('recapture.png') });
  await app.button('Cancel', dialog).click();
  await expect(findings).toContainText('Changed in the world');

  await app.button('Recapture', findings).first().click();
  await app.button('Recapture', dialog).click();
  await expect(page.getByText('since the capture')).toHaveCount(0);
  await app.run('Recapture');
  await expect(page.getByText('are as they were')).toBeVisible();
});

test('a click on a saved gate opens it, and default names differ', async ({ app }) => {
  const { portcullis, zigzagPortcullis } = SAMPLE_GATES;
  await app.launch();
  await app.openSample();
  const { page } = app;
  await app.capture(portcullis);
  await app.capture(zigzagPortcullis);
  await expect(app.field('Name')).toHaveValue('Portcullis 2');

  await page.keyboard.press('ControlOrMeta+N');
  await app.look(portcullis.camera, portcullis.click);
  await app.hoverBlock(portcullis.click);
  await expect(page.getByText('Click to open “Portcullis”')).toBeVisible();
  await app.clickBlock(portcullis.click);
  await expect(page.getByRole('radio', { name: 'Animate' })).toBeChecked();
  await expect(app.field('Name')).toHaveValue('Portcullis');
  await app.button('Library').click();
  await expect(page.getByRole('table', { name: 'Gates' }).locator('tbody tr')).toHaveCount(2);
});

test('gates that were never built to move open after one click, with no change to the world', async ({
  app,
}, info) => {
  const { stub, arch, chainedBridge } = STATIC_GATES;
  await app.launch();
  await app.openSample();
  const { page } = app;
  const isSound = () => expect(page.getByText('No problems: it opens and closes freely.')).toBeVisible();

  await app.capture(stub);
  await isSound();
  await expect(app.field('Travel')).toHaveValue('4');

  await test.step('a lowered bridge takes its chains and rails, and jams without them', async () => {
    await page.keyboard.press('ControlOrMeta+N');
    await app.look(chainedBridge.camera, chainedBridge.click);
    await app.clickBlock(chainedBridge.click);
    await expect(page.getByText('40 blocks selected')).toBeVisible();
    await expect(page.getByText('With 2 ropes and 10 attached blocks')).toBeVisible();
    await page.screenshot({ path: info.outputPath('bridge-selected.png') });
    await page.getByLabel('Take what hangs on it, and its ropes').uncheck();
    await page.getByRole('tab', { name: 'Review' }).click();
    await expect(page.getByRole('list', { name: 'Findings' })).toContainText('jams');
    await page.keyboard.press('ControlOrMeta+Z');
    await app.button('Create').click();
    await isSound();
    await page.getByRole('radio', { name: 'Smooth' }).click();
    await page.getByRole('slider', { name: 'Tick' }).click();
    await app.settled();
    await page.screenshot({ path: info.outputPath('bridge-smooth.png') });
  });

  await test.step('an arched portcullis hides, until it is given a slot', async () => {
    await app.capture(arch);
    await isSound();
    await expect(app.button(/^Save world/)).toBeHidden();
    await expect(app.field('Blocks hide')).toHaveValue('wall');
    await app.field('Blocks hide').selectOption('never');
    await app.button('Hide behind the wall').click();
    await isSound();
    await app.run('Carve the slot');
    await expect(app.field('Blocks hide')).toHaveValue('never');
    await expect(page.getByText('Cleared 30 blocks')).toBeVisible();
    await expect(app.button(/^Save world/)).toBeVisible();
    await isSound();
  });
});
