import { Linter } from 'eslint';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { layers } from './layers.js';

function complaints(file, code) {
  const config = { plugins: { gatewright: { rules: { layers } } }, rules: { 'gatewright/layers': 2 } };
  return new Linter().verify(code, config, resolve(file)).map(({ message }) => message);
}

test.each([
  ['src/core/gate/a.js', 'import "node:fs"', 'core may not import node'],
  ['src/core/mesh/a.js', 'import "three"', 'core may not import ui'],
  ['src/renderer/a.js', 'import "../main/library/library.ts"', 'renderer may not import main'],
  ['src/main/worlds/a.js', 'import "electron"', 'main may not import electron'],
  ['src/cli/a.js', 'await import("../main/app/window.ts")', 'cli may not import main/app'],
  ['src/server/a.js', 'export * from "../main/home.ts"', 'server may not import main'],
])('%s is stopped at %s', (file, code, message) => {
  expect(complaints(file, code)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['src/renderer/a.js', 'import "../preload/contract.ts"; import "../core/errors.ts"; import "three"'],
  ['src/main/app/a.js', 'import "electron"; import "../../server/server.ts"; import "../home.ts"'],
])('%s may have %s', (file, code) => {
  expect(complaints(file, code)).toEqual([]);
});
