import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../test/scratch.ts';
import { jarFor } from '../../core/mesh/client-jar.ts';
import { findClientJars } from './client-jars.ts';

test('finds each launcher’s releases from 1.13 on, the newest first', () => {
  const home = scratchFolder();
  const wanted = {
    '26.1': 'curseforge/minecraft/Install/versions/26.1/26.1.jar',
    '1.21.11': 'data/PrismLauncher/libraries/com/mojang/minecraft/1.21.11/minecraft-1.21.11-client.jar',
    '1.21.4': '.minecraft/versions/1.21.4/1.21.4.jar',
    '1.20.1': 'data/ModrinthApp/meta/versions/1.20.1-0.16.5/1.20.1-0.16.5.jar',
  };
  const others = ['1.12.2/1.12.2.jar', '24w14a/24w14a.jar', '1.19/1.19.json'].map(
    (name) => `.minecraft/versions/${name}`,
  );
  for (const name of [...Object.values(wanted), ...others]) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), '');
  }
  expect(findClientJars({ home, appData: join(home, 'data') })).toEqual(
    Object.entries(wanted).map(([version, name]) => ({ version, path: join(home, name) })),
  );
});

test.each([
  ['1.21.4', '1.21.4'],
  ['1.21.5', '1.21.11'],
  ['1.9', '1.20.1'],
  ['26.2', '1.21.11'],
  [null, '1.21.11'],
])('a world of %s is drawn with the jar of %s', (gameVersion, version) => {
  const jars = ['1.21.11', '1.21.4', '1.20.1'].map((each) => ({ version: each, path: each }));
  expect(jarFor(jars, gameVersion).version).toBe(version);
});
