import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './scratch.ts';
import { writeFile } from './worlds.ts';

/** A file, what it imports, and the rule that this breaks. */
const IMPORTS = [
  ['core/gate/a.ts', 'node:fs', 'process'],
  ['core/mesh/a.ts', '../../../node_modules/three/index.js', 'process'],
  ['renderer/state/a.ts', '../../main/library/b.ts', 'process'],
  ['main/anvil/a.ts', 'electron', 'process'],
  ['cli/io/a.ts', '../../main/app/shell/b.ts', 'process'],
  ['server/store/a.ts', '../../main/storage/b.ts', 'process'],
  ['core/blocks/a.ts', '../gate/b.ts', 'layer'],
  ['core/motion/solid/a.ts', '../knk/b.ts', 'layer'],
  ['renderer/features/map/a.ts', '../edit/b.ts', 'feature'],
  ['core/edit/a.ts', './a.ts', 'circle'],
  ['renderer/features/edit/a.ts', './b.ts', undefined],
  ['renderer/app/a.ts', '../../preload/contract/b.ts', undefined],
  ['main/app/a.ts', '../../server/b.ts', undefined],
];

test('the linter stops each import that goes against the layers, and no other', () => {
  const cwd = scratchFolder();
  for (const [file, imported] of IMPORTS) {
    if (imported.startsWith('.')) writeFile(join(cwd, 'src', file, '..', imported), '');
    writeFile(join(cwd, 'src', file), `import type { B } from '${imported}';`);
  }
  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, 'src', '--config', resolve('.dependency-cruiser.js'), '--output-type', 'json'];
  const { violations } = JSON.parse(spawnSync(process.execPath, args, { cwd }).stdout).summary;
  expect(violations.map(({ from, rule }) => `${from} ${rule.name}`).sort()).toEqual(
    IMPORTS.flatMap(([file, , rule]) => (rule ? `src/${file} ${rule}` : [])).sort(),
  );
});
