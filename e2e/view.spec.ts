import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { SAMPLE_GATES } from '../scripts/sample-castle/gates.ts';
import { length, subtract } from '../src/core/blocks/position.ts';
import { gateFile, rectangularGate } from '../test/gates.ts';
import { cubes, CYAN, MAGENTA, png, writePack } from '../test/packs.ts';
import { expect, test } from './app.ts';

const distance = (a, b) => length(subtract(a, b));
const isMagenta = (red, green, blue) => red > 90 && blue > 90 && green < 30;
const isCyan = (red, green, blue) => green > 90 && blue > 90 && red < 30;
const isGrass = (red, green, blue) => green > red * 1.3 && green > blue * 1.6;

/** How much of the view has a colour, from 0 to 1. */
async function shareOf(app, isColour) {
  const { data } = PNG.sync.read(await app.page.screenshot({ clip: await app.view.boundingBox() }));
  let matches = 0;
  for (let at = 0; at < data.length; at += 4)
    matches += Number(isColour(data[at], data[at + 1], data[at + 2]));
  return matches / (data.length / 4);
}

async function drag(app, button, right) {
  await app.page.mouse.move(400, 400);
  await app.page.mouse.down({ button });
  await app.page.mouse.move(400 + right, 400, { steps: 3 });
  await app.page.mouse.up({ button });
}

/** The camera before and after. */
async function moving(app, move) {
  const before = await app.camera();
  await move(async () => distance((await app.camera()).position, before.position));
  await app.settled();
  return [before, await app.camera()];
}

/** Opens the sample castle with little land around it, which is quicker to draw. */
async function openNearby(app) {
  await app.button(/Explore the sample castle/).click();
  await app.field('View distance').selectOption('4');
  await app.settled();
}

/** With a home folder of its own, so that a game installed on this computer is not found. */
function launch(app, options = {}) {
  const env = { HOME: app.folder, USERPROFILE: app.folder, APPDATA: app.folder, XDG_DATA_HOME: app.folder };
  return app.launch({ env, ...options });
}

test('the camera orbits and flies, the cut-away opens a gatehouse, and an idle view draws nothing', async ({
  app,
}) => {
  await launch(app);
  await openNearby(app);
  const { page } = app;

  await test.step('orbit', async () => {
    const [start, turned] = await moving(app, () => drag(app, 'left', 120));
    expect(distance(turned.target, start.target)).toBeLessThan(0.01);
    expect(distance(turned.position, start.position)).toBeGreaterThan(10);
    expect(distance(turned.position, turned.target)).toBeCloseTo(distance(start.position, start.target), 1);

    const [, panned] = await moving(app, () => drag(app, 'right', 120));
    expect(distance(panned.target, turned.target)).toBeGreaterThan(3);

    const [, closer] = await moving(app, async (moved) => {
      await page.mouse.wheel(0, -300);
      await expect.poll(moved).toBeGreaterThan(1);
    });
    expect(distance(closer.position, closer.target)).toBeLessThan(distance(panned.position, panned.target));
  });

  await test.step('fly', async () => {
    await page.keyboard.press('P');
    await app.look([-9, 80, 60], [-9, 80, 0]);
    const [start, ahead] = await moving(app, async (moved) => {
      await page.keyboard.down('w');
      await expect.poll(moved).toBeGreaterThan(2);
      await page.keyboard.up('w');
    });
    expect(ahead.position[2]).toBeLessThan(start.position[2] - 2);
    expect(ahead.position[0]).toBeCloseTo(start.position[0], 1);

    const [, turned] = await moving(app, () => drag(app, 'left', 200));
    expect(distance(turned.position, ahead.position)).toBeLessThan(0.2);
    expect(turned.target[0]).toBeGreaterThan(turned.position[0]);
    await page.keyboard.press('O');
  });

  await test.step('cut away', async () => {
    const { click } = SAMPLE_GATES.portcullis;
    const hovered = page.locator('.hovered');
    await app.look([click[0], click[1] + 30, click[2] + 0.6], click);
    const { x, y } = await app.onScreen(click);
    await page.mouse.move(x, y);
    await expect(hovered).toContainText('minecraft:');
    await expect(hovered).not.toContainText(click.join(' '));
    const meshed = Number(await app.view.getAttribute('data-sections-meshed'));

    await page.keyboard.press('X');
    await app.type('Highest y drawn', click[1]);
    await app.settled();
    await app.hoverBlock(click);
    expect(Number(await app.view.getAttribute('data-sections-meshed'))).toBeGreaterThan(meshed);
    await app.expectAccessible();
  });

  await test.step('idle', async () => {
    const drawsIn = (frames) =>
      page.evaluate(async (count) => {
        const { prototype } = WebGL2RenderingContext;
        const { drawElements } = prototype;
        let draws = 0;
        prototype.drawElements = function (...args) {
          draws++;
          drawElements.apply(this, args);
        };
        for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
        prototype.drawElements = drawElements;
        return draws;
      }, frames);
    await app.view.locator('canvas').focus();
    await page.keyboard.down('ArrowLeft');
    await expect.poll(() => drawsIn(3)).toBeGreaterThan(0);
    await page.keyboard.up('ArrowLeft');
    await app.settled();
    await expect.poll(() => drawsIn(30)).toBe(0);
  });

  await test.step('the land comes back after the graphics driver restarts', async () => {
    await app.look([40, 90, 70], [40, 64, 50]);
    await app.view.locator('canvas').evaluate(async (canvas) => {
      const next = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
      const driver = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      await Promise.all([next('webglcontextlost'), driver.loseContext()]);
      await Promise.all([next('webglcontextrestored'), driver.restoreContext()]);
    });
    await expect.poll(() => shareOf(app, isGrass)).toBeGreaterThan(0.2);
  });
});

test('the installed game is found, packs lie over it in order, and the choice is remembered', async ({
  app,
}) => {
  writePack(join(app.folder, '.minecraft/versions/1.21.4/1.21.4.jar'), cubes(MAGENTA, 'grass_block'));
  const cyan = writePack(join(app.folder, 'Cyan'), { 'textures/block/grass_block.png': png(CYAN) });
  const magenta = writePack(join(app.folder, 'Magenta.zip'), {
    'textures/block/grass_block.png': png(MAGENTA),
  });
  const broken = join(app.folder, 'Broken.zip');
  writeFileSync(broken, 'half a download');

  await launch(app);
  await openNearby(app);
  await expect.poll(() => shareOf(app, isMagenta)).toBeGreaterThan(0.02);

  await app.run('Textures and packs');
  await expect(app.field('Client jar')).toContainText('Automatic (Minecraft 1.21.4)');
  await app.choose(cyan);
  await app.button('Add a folder…').click();
  await expect(app.button('Remove Cyan')).toBeVisible();
  await app.choose(broken, magenta);
  await app.button('Add a zip…').click();
  await expect(app.page.getByRole('alert')).toHaveText(
    'Broken.zip cannot be used: the zip is damaged or incomplete.',
  );
  await app.expectAccessible();
  await app.button('Remove Broken.zip').click();
  await app.button('Move Cyan up').click();
  await app.button('Done').click();
  await expect.poll(() => shareOf(app, isCyan)).toBeGreaterThan(0.02);

  await app.close();
  await launch(app);
  await openNearby(app);
  await expect.poll(() => shareOf(app, isCyan)).toBeGreaterThan(0.02);
  expect(await shareOf(app, isMagenta)).toBe(0);
});

test('with no WebGL the app says so, and a gate file still opens and is checked', async ({ app }) => {
  await launch(app, {
    args: [
      '--disable-gpu',
      '--disable-software-rasterizer',
      resolve('test/fixtures/gates/v1-doors.gate.json'),
    ],
  });
  await expect(app.page.getByRole('heading', { name: 'The 3D view is not available' })).toBeVisible();
  await expect(app.field('Type')).toHaveValue('DOUBLE_DOORS');
  const noProblems = app.page.getByText('No problems');
  await expect(noProblems).toBeVisible();
  await app.expectAccessible();
  await app.type('Hinge x', -15);
  await expect(noProblems).toBeHidden();
  await app.button('Undo').click();
  await app.run('Open the sample castle');
  await app.button('Map').click();
  await expect(app.button('Spawn')).toBeVisible();
});

test('Go to takes x and z, the compass faces north, a cave has no sky, and an error stays with its file', async ({
  app,
}) => {
  await launch(app);
  await openNearby(app);
  await app.type('Go to coordinates', '12 -9');
  await expect.poll(async () => (await app.camera()).target.map(Math.round)).toEqual([12, 65, -9]);
  await app.button('Face north').click();
  await app.settled();
  const { position, target } = await app.camera();
  expect(position[0]).toBeCloseTo(target[0], 1);
  expect(position[2]).toBeGreaterThan(target[2]);

  const isSky = (red, green, blue) => blue > red + 20 && blue > 60;
  await app.look([0, 90, 40], [0, 95, 60]);
  expect(await shareOf(app, isSky)).toBeGreaterThan(0.5);
  await app.look([0, 56, 0], [0, 50, -20]);
  expect(await shareOf(app, isSky)).toBeLessThan(0.02);

  await app.type('Go to coordinates', '90000 90000');
  await expect(app.page.getByText('There is no ground at x 90000')).toBeVisible();
  await app.drop(gateFile(rectangularGate(), app.folder));
  await expect(app.field('Name')).toHaveValue('Test gate');
  await expect(app.page.getByText('There is no ground')).toHaveCount(0);
});
