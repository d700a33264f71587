import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CellMap } from './cell-map.ts';

it('holds what a map with text keys would, near its centre and far from it', () => {
  const part = fc.oneof(
    fc.integer({ min: -5, max: 5 }),
    fc.constantFrom(-2048, 2047, 2048, 4096, -30_000_000),
  );
  const cells = fc.array(fc.tuple(part, part, part), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(cells, cells, (written, read) => {
      const [map, plain] = [new CellMap(), new Map()];
      written.forEach((cell, value) => {
        map.set(...cell, value);
        plain.set(cell.join(), value);
      });
      expect(map.values()).toEqual([...plain.values()]);
      expect([...written, ...read].map((cell) => map.at(cell))).toEqual(
        [...written, ...read].map((cell) => plain.get(cell.join())),
      );
    }),
  );
});
