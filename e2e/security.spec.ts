import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGateFile, writeGateFile } from '../src/main/library/gate-files.ts';
import { rectangularGate } from '../test/gates.ts';
import { expect, test, type App } from './app.ts';

/** Calls the main process as a script in the page could. */
function callMain(app: App, name: string, args: unknown) {
  return app.page.evaluate(
    ([name, args]) =>
      new Promise((done) => {
        const callId = Math.random();
        window.gatewright.onEvent(
          (event) => event.kind === 'reply' && event.callId === callId && done(event.reply),
        );
        window.gatewright.call(callId, name, args);
      }),
    [name, args],
  );
}

test('the page has no Node, runs no injected script, and cannot leave', async ({ app }) => {
  await app.launch();
  const { page, electron } = app;
  expect(
    await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    ),
  ).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  expect(
    await page.evaluate(() =>
      ['require', 'process', 'Buffer', 'ipcRenderer'].filter((name) => name in window),
    ),
  ).toEqual([]);

  const refused = await page.evaluate(async () => {
    const violation = new Promise((done) =>
      addEventListener('securitypolicyviolation', (event) => done(event.effectiveDirective)),
    );
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.wasInjected = true' }),
    );
    return {
      script: await violation,
      wasInjected: 'wasInjected' in window,
      fetch: await fetch('/index.html').catch(() => 'refused'),
      popup: window.open('/index.html'),
      notifications: await Notification.requestPermission(),
    };
  });
  expect(refused).toEqual({
    script: 'script-src-elem',
    wasInjected: false,
    fetch: 'refused',
    popup: null,
    notifications: 'denied',
  });
  expect(app.pageErrors.splice(0).filter((error) => !/Content Security Policy/.test(error))).toEqual([]);

  const wasPrevented = await electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const prevented = new Promise((done) =>
      webContents.once('will-navigate', (event) => done(event.defaultPrevented)),
    );
    void webContents.executeJavaScript("location.href = '/elsewhere.html'");
    return prevented;
  });
  expect(wasPrevented).toBe(true);
  expect(electron.windows()).toHaveLength(1);
});

test('no file is read or written that the user did not choose', async ({ app }) => {
  const [secret, target] = [join(app.folder, 'secret.json'), join(app.folder, 'target.json')];
  writeFileSync(secret, '{}');
  await app.launch();
  const place = { path: app.folder, dimension: 'minecraft:overworld' };
  for (const [name, args] of [
    ['readText', secret],
    ['kindsOf', [secret]],
    ['openSource', app.folder],
    ['readChunks', { ...place, chunks: [] }],
    ['mapTile', { ...place, x: 0, z: 0 }],
    ['listGateFiles', [app.folder]],
    ['planImport', [secret]],
    ['importGates', [secret]],
    ['saveJson', { path: target, text: '{}' }],
    ['saveGate', { gate: rectangularGate(), filePath: target }],
    ['exportGates', { ids: [], folder: app.folder }],
    ['keepDraft', { work: '', paths: [secret] }],
  ] as const) {
    expect(await callMain(app, name, args), name).toEqual({
      ok: false,
      message: expect.stringContaining('was not chosen'),
    });
  }
  expect(existsSync(target)).toBe(false);
  expect(await callMain(app, 'readText', 7)).toMatchObject({
    ok: false,
    message: expect.stringContaining('expected string'),
  });
  expect(await callMain(app, 'constructor', null)).toEqual({ ok: false, message: 'There is no such call.' });
});

test("a gate's name stays text", async ({ app }) => {
  const names = ['<img src=x onerror="document.title=1">', '../x', '=1+1', "'; DROP TABLE gates; --"];
  const paths = names.map((name, index) => {
    const path = join(app.folder, `${index}.gate.json`);
    writeGateFile(
      path,
      rectangularGate({
        id: `gate-${index}`,
        name,
        anchor: [20 * index, 64, 0],
        source: { kind: 'world', world: 'Castle' },
        place: { domain: name },
      }),
    );
    return path;
  });
  await app.launch({ args: paths });
  const { page } = app;
  for (const name of names)
    await expect(page.getByRole('table').getByText(name, { exact: true }).first()).toBeVisible();

  const exported = join(app.folder, 'deep', 'exported');
  await app.choose(exported);
  await app.run('Export the selected gates as files…');
  await expect(page.getByText('Wrote 4 gate files')).toBeVisible();
  expect(readdirSync(join(app.folder, 'deep'))).toEqual(['exported']);
  expect(
    readdirSync(exported)
      .map((file) => readGateFile(join(exported, file)).name)
      .sort(),
  ).toEqual(names.toSorted());

  await page.getByRole('table').getByText(names[0], { exact: true }).first().dblclick();
  await expect(app.field('Name')).toHaveValue(names[0]);
  await expect(page).toHaveTitle(`${names[0]} – Gatewright`);
  await page.getByRole('radio', { name: 'Rehearse' }).click();
  await expect(page.locator('.viewport .game-label')).toContainText(names[0]);
  await expect(page.locator('img[src=x]')).toHaveCount(0);

  await app.button('Library').click();
  await page.keyboard.press('ControlOrMeta+A');
  await expect(page.getByText('4 gates selected')).toBeVisible();
  await app.choose(exported);
  await page.keyboard.press('ControlOrMeta+E');
  await app.button('Export', page.getByRole('dialog')).click();
  await expect.poll(() => readdirSync(exported).filter((file) => file.endsWith('.schem'))).toHaveLength(4);
  expect(readdirSync(join(app.folder, 'deep'))).toEqual(['exported']);
  await expect(page.getByText('Exported to')).toBeVisible();

  await app.button('Upload').click();
  await app.button('Use the built-in server').click();
  await app.field('Domain').selectOption({ index: 1 });
  for (const name of names)
    await expect(page.getByRole('table').getByText(name, { exact: true })).toBeVisible();
  await app.button('Upload 4 gates').click();
  const report = join(app.folder, 'report.csv');
  await app.choose(report);
  await app.button('Save as CSV…').click();
  await expect(page.getByText(`Saved ${report}`)).toBeVisible();
  expect(readFileSync(report, 'utf8')).toContain("'=1+1");
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});
