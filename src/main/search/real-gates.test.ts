// The finder on other builders' gates, which live outside the project. Their labels are model-labelled.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { scratchHome } from '../../../test/scratch.ts';
import { boxAround } from '../../core/blocks/box.ts';
import { inferCapture } from '../../core/capture/infer/infer.ts';
import { openSource } from '../sources/open-source.ts';
import { searchGates } from './search-gates.ts';

const FOLDER = resolve(import.meta.dirname, '../../../../shared/real-gates');
const LABELS = join(FOLDER, 'gates.json');

const shared = (a, b) =>
  [0, 1, 2]
    .map((axis) => Math.max(0, Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis]) + 1))
    .reduce((volume, side) => volume * side);
const matches = (a, b) => shared(a, b) >= (shared(a, a) + shared(b, b) - shared(a, b)) / 2;

it.skipIf(!existsSync(LABELS))('finds real gates, each as a click gives it, and little else', async () => {
  scratchHome();
  const [missed, mistaken] = [[], []];
  for (const { path, gates, ignore } of JSON.parse(readFileSync(LABELS, 'utf8')).files) {
    const source = openSource(join(FOLDER, path));
    const found = (await Array.fromAsync(searchGates(source))).flatMap((update) => update.gates);
    const boxes = gates.map(({ cells }) => boxAround(cells));
    for (const box of boxes) if (!found.some((gate) => matches(gate, box))) missed.push(`${path} ${box.min}`);
    for (const gate of found) {
      const isIgnored = ignore.some((box) => shared(gate, box) >= shared(gate, gate) / 2);
      if (!isIgnored && !boxes.some((box) => matches(gate, box))) mistaken.push(`${path} ${gate.min}`);
      const { seed, capture, type, facing, blocks } = gate;
      expect(inferCapture(source.blocks(), seed)).toMatchObject({
        capture,
        type,
        facing,
        scanned: { blocks },
      });
    }
  }
  expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(3);
  expect(mistaken.length, mistaken.join('\n')).toBeLessThanOrEqual(2);
});
