import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newScenario } from '../src/core/rehearsal/scenario.ts';
import { serializeScenario } from '../src/core/rehearsal/scenario-json.ts';
import { readGateFile, writeGateFile } from '../src/main/library/gate-files.ts';
import { gatehouse } from '../test/gatehouse.ts';
import { expect, test, type App } from './app.ts';

/** A copy, so that saving cannot change the examples. */
function example(app: App, name: string) {
  cpSync('resources/scenarios', app.folder, { recursive: true });
  return join(app.folder, name);
}

const tab = (app: App, name: string) => app.page.getByRole('radio', { name, exact: true }).click();
const section = (app: App, title: string) =>
  app.page.locator('summary').getByText(title, { exact: true }).click();
const event = (app: App, text: string | RegExp) =>
  app.page.getByRole('region', { name: 'Events' }).getByRole('button', { name: text });
const label = (app: App) => app.page.locator('.viewport .game-label');

test('with no world, one player is let through, one is refused, and the gate is burnt down', async ({
  app,
}) => {
  await app.launch({ args: [example(app, 'portcullis.gate.json')] });
  const { page } = app;
  await app.settled();

  // The conditions are set in the gate's own panel, and a bad one is refused by name.
  await section(app, 'Pass-through');
  await app.button('JSON').click();
  await app.field('Conditions').fill('{"minEthicsLevel": 9}');
  await app.button('Apply').click();
  await expect(page.getByRole('alert')).toContainText('minEthicsLevel');
  await app.field('Conditions').fill('{"requiredClanId": 7}');
  await app.button('Apply').click();
  await expect(app.field('Required clan')).toHaveValue('7');

  await tab(app, 'Rehearse');
  await app.clickBlock([-10, 64, 36]);
  await app.type('Clan id', 3);
  await app.button('Walk in').click();
  await event(app, 'Aldric is stopped by Portcullis').click();
  await expect(event(app, 'Portcullis refuses Aldric. Clan: 3/7')).toBeVisible();
  await expect(label(app)).toHaveText('[Portcullis] - 500/500hp - ● CLOSED');
  await app.button('Open').click();
  await app.button('Jam').click();
  await event(app, 'Portcullis jams').click();
  await expect(label(app)).toContainText('JAMMED');
  await app.button('Free').click();
  await expect(event(app, 'Portcullis is open')).toBeVisible();
  for (let steps = 0; steps < 3; steps++) await app.button('Undo').click();
  await event(app, 'Aldric is stopped by Portcullis').click();
  await app.button('Stop').click();

  await app.button('Add').click();
  await app.type('Clan id', 7);
  await app.button('Walk in').click();
  await event(app, 'Brenna passes through Portcullis').click();
  await expect(label(app)).toContainText('OPENING');
  await event(app, 'Portcullis is closed').click();
  await expect(event(app, 'Aldric passes')).toHaveCount(0);
  await app.expectAccessible();

  await tab(app, 'Gate');
  await app.type('Health', 15);
  await section(app, 'Pass-through');
  await app.button('Test conditions').click();
  await expect(page.getByRole('row', { name: 'Aldric' })).toContainText('requiredClanId');
  await expect(page.getByRole('row', { name: 'Brenna' })).toContainText('All conditions passed');
  await app.expectAccessible();
  await app.button('Close', page.getByRole('dialog')).click();

  await tab(app, 'Players');
  await page.getByRole('list', { name: 'Players' }).getByText('Aldric').click();
  await app.field('Weapon').selectOption('Lava Bucket');
  await app.button('Ignite').click();
  await expect(event(app, 'Aldric sets Portcullis alight: 2 a second for 10 s')).toBeVisible();
  const track = page.getByRole('slider', { name: 'Rehearsal tick' });
  await track.press('PageUp');
  await expect(label(app)).toContainText('13/15hp');
  await track.press('End');
  await expect(label(app)).toHaveText('[Portcullis] - 0/15hp - ● DESTROYED');
  await track.press('Home');
  await expect(label(app)).toContainText('15/15hp');
  await page.keyboard.press('Space');
  await expect(track).not.toHaveAttribute('aria-valuenow', '0');

  const saved = join(app.folder, 'mine.scenario.json');
  await app.choose(saved);
  await app.button('Save rehearsal').click();
  await expect(page.getByText('Saved the rehearsal')).toBeVisible();
  expect(JSON.parse(readFileSync(saved, 'utf8'))).toMatchObject({
    players: [{ name: 'Aldric', position: [-9.5, 65, 36.5] }, { clanId: 7 }],
    gates: [{ gate: { settings: { healthMax: 15 } } }],
  });
});

test('a siege is watched, overridden and reordered, and survives a crash', async ({ app }) => {
  await app.launch({ args: [example(app, 'siege.scenario.json')] });
  const { page } = app;
  await app.settled();

  await tab(app, 'Gate');
  for (const title of ['Health label', 'Fire', 'Guards']) await section(app, title);
  await expect(page.getByRole('row', { name: 'Fire Aspect II' })).toContainText('7.5');
  await app.button('Place spawn points').click();
  await app.clickBlock([-7, 64, 35]);
  await expect(page.getByText('-6.5, 65, 35.5')).toBeVisible();
  await expect(event(app, 'Portcullis spawns 1 guard')).toBeVisible();
  await app.expectAccessible();

  await tab(app, 'Answers');
  await expect(page.getByText('against 2 attackers, and is then captured')).toBeVisible();
  await app.type('Starts from', 20);
  await expect(page.getByText('20 blocks away as it starts to close does not get through')).toBeVisible();

  await tab(app, 'Siege');
  const card = page.getByRole('article', { name: 'Portcullis' });
  await event(app, 'The attackers capture Portcullis').click();
  await expect(card).toContainText('Held byThe attackers');
  await event(app, 'Portcullis is open').click();
  await app.button('Override…', card).click();
  await app.button('Force close').click();
  await expect(card).toContainText('OverriddenCLOSING');
  await app.expectAccessible();

  const postern = {
    ...readGateFile(join(app.folder, 'portcullis.gate.json')),
    id: 'postern',
    name: 'Postern',
  };
  writeGateFile(join(app.folder, 'more', 'postern.gate.json'), postern);
  await app.drop(join(app.folder, 'more'));
  await expect(page.getByText('Imported 1 gate')).toBeVisible();
  await app.button('Workspace').click();
  await app.button('Assign and order gates…').click();
  await app.expectAccessible();
  await page
    .getByRole('cell', { name: 'Keep doors', exact: true })
    .dragTo(page.getByRole('cell', { name: 'Portcullis', exact: true }));
  await app.button('Add to siege').click();
  await expect(app.field('In siege: Postern')).toBeChecked();
  await app.button('Done').click();
  await expect(page.getByRole('article').first()).toContainText('Keep doors');

  const draftedOrder = () => {
    const { work } = JSON.parse(readFileSync(join(app.home, 'draft.json'), 'utf8'));
    return JSON.parse(JSON.parse(work).scenario).gates[0].gate.id;
  };
  await expect(() => expect(draftedOrder()).toBe('keep-doors')).toPass();
  await app.kill();
  await app.launch();
  await tab(app, 'Rehearse');
  await tab(app, 'Siege');
  await expect(app.page.getByRole('article').first()).toContainText('Keep doors');
});

test('a structure is worked by its lever, by a click and by command', async ({ app }) => {
  const triggers = [{ kind: 'lever', pos: [104, 63, 104] }, { kind: 'click' }];
  const [portcullis, bridge] = gatehouse({ portcullis: { triggers } });
  const path = join(app.folder, 'gatehouse.scenario.json');
  writeFileSync(path, serializeScenario(newScenario(portcullis, [bridge])));
  await app.launch({ args: [path] });
  await app.settled();
  const lever = app.button('Lever at 104 63 104');

  await app.clickBlock([104, 63, 104]);
  await expect(lever).toHaveAttribute('aria-pressed', 'true');
  await event(app, 'Bridge is open').click();
  await lever.click();
  await expect(lever).toHaveAttribute('aria-pressed', 'false');
  await event(app, 'Portcullis is closed').click();

  await app.clickBlock([101, 64, 102]);
  await expect(event(app, 'Portcullis is set off by a click')).toBeVisible();
  await event(app, 'Bridge is open').nth(1).click();
  await app.button('Close').click();
  await expect(event(app, 'Bridge is closed')).toHaveCount(2);
});
