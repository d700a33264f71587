// The sample castle's west gatehouse, brought to life with the mouse.
import { SAMPLE_LEVER, STATIC_GATES } from '../scripts/sample-castle/gates.ts';
import { expect, type App } from './app.ts';

const GATEHOUSE_VIEW = [
  [-52, 73, 26],
  [-35, 67, 14],
] as const;

export async function buildGatehouse(app: App) {
  const { page } = app;
  const slider = (name: string) => page.getByRole('slider', { name, exact: true });
  const laneWidth = async () => (await page.locator('.lane').first().boundingBox())!.width;
  await app.openSample();

  for (const { camera, click } of [STATIC_GATES.stub, STATIC_GATES.chainedBridge]) {
    await page.keyboard.press('ControlOrMeta+N');
    await app.look(camera, click);
    await app.clickBlock(click);
    await app.button('Create').click();
    await expect(page.getByRole('radio', { name: 'Animate' })).toBeChecked();
  }
  await expect(app.field('Preset'), 'a capture starts with a feel').toHaveValue('Winched bridge');
  await app.drag(app.listed('Drawbridge'), app.listed('Portcullis'));
  await app.typeName('West gatehouse');

  // Dropped a little short, the bridge snaps to where the portcullis is up.
  await app.drag(slider('Delay of Drawbridge'), (await laneWidth()) - 5);
  await expect(app.field('Delay')).toHaveValue('80');
  await page.getByRole('radio', { name: 'Closing' }).click();
  await app.drag(slider('Duration of Drawbridge'), -(await laneWidth()) / 2);
  await expect(app.field('Closing time')).toHaveValue('60');
  // The portcullis slams first, and the bridge rises once it is down.
  await app.drag(slider('Delay of Drawbridge'), ((await laneWidth()) * 24) / 60 - 5, 0.3);
  await expect(app.field('Closing delay')).toHaveValue('24');

  // The chains that were built give way to two that hang from higher up.
  await page.getByRole('slider', { name: 'Tick' }).press('Home');
  await app.look(...GATEHOUSE_VIEW);
  await page.getByText('Ropes', { exact: true }).click();
  for (let rope = 0; rope < 2; rope++)
    await app
      .button(/^Remove the rope/)
      .first()
      .click();
  for (const z of [12, 16]) {
    await app.button('Add a rope').click();
    await app.clickBlock([-40, 64, z]);
    await app.clickBlock([-32, 73, z]);
  }
  await expect(page.getByRole('list', { name: 'Ropes' }).getByRole('listitem')).toHaveText([
    /^From -33 73 12/,
    /^From -33 73 16/,
  ]);

  await page.getByText('Triggers', { exact: true }).click();
  await app.button('Pick a switch').click();
  await app.clickBlock(SAMPLE_LEVER);
  await expect(page.getByText(`Lever at ${SAMPLE_LEVER.join(' ')}`)).toBeVisible();
}
