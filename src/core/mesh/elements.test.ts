import { BlockDefinition, BlockModel, Identifier } from 'deepslate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { element } from '../../../test/packs.ts';
import { modelQuads } from './elements.ts';
import { FACES, SLANTED, uvOn } from './model.ts';

const UNTURNED = { turn: [0, 0, 0], uvlock: false };
const quarter = fc.constantFrom(0, 90, 180, 270);
const within = (min, max) => fc.integer({ min, max });
const point = (min, max) => fc.tuple(within(min, max), within(min, max), within(min, max));

test('places every corner and its texture as deepslate does', () => {
  const face = fc.record(
    { uv: fc.tuple(within(0, 7), within(0, 7), within(8, 16), within(8, 16)), rotation: quarter },
    { requiredKeys: [] },
  );
  const tilt = fc.record({
    origin: point(0, 16),
    axis: fc.constantFrom('x', 'y', 'z'),
    angle: fc.constantFrom(0, 22.5, -45),
  });
  fc.assert(
    fc.property(point(0, 7), point(8, 16), face, tilt, quarter, quarter, (from, to, skin, rotation, x, y) => {
      const box = element(from, to, skin);
      // With no uv, deepslate lays the top and bottom out otherwise than the game does.
      for (const side of ['up', 'down']) box.faces[side].uv ??= [0, 0, 16, 16];
      const model = new BlockModel(undefined, { all: 'a' }, [{ ...box, rotation }]);
      const theirs = new BlockDefinition({ '': { model: 'm', x, y } }, undefined)
        .getMesh(
          Identifier.create('a'),
          {},
          { getTextureUV: () => [0, 0, 1, 1] },
          { getBlockModel: () => model },
          {},
        )
        .quads.flatMap((quad) =>
          quad.vertices().map(({ pos, texture }) => [pos.x, pos.y, pos.z, ...texture]),
        );

      const degrees = ['x', 'y', 'z'].map((axis) => (axis === rotation.axis ? rotation.angle : 0));
      const ours = modelQuads([{ ...box, rotation: { ...rotation, degrees } }], {
        turn: [x, y, 0],
      }).flatMap(({ corners, uvs }) => corners.map((corner, index) => [...corner, ...uvs[index]]));
      const isOurs = (vertex) =>
        ours.some((each) => each.every((part, index) => Math.abs(part - vertex[index]) < 1e-3));
      expect([ours.length, theirs.length]).toEqual([24, 24]);
      expect(theirs.filter((vertex) => !isOurs(vertex))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('with uvlock, the texture lies as on a block that was never turned', () => {
  fc.assert(
    fc.property(point(0, 7), point(8, 16), quarter, quarter, (from, to, x, y) => {
      for (const { corners, uvs, face } of modelQuads([element(from, to)], { turn: [x, y, 0], uvlock: true }))
        expect(uvs).toEqual(corners.map((corner) => uvOn(face, corner)));
    }),
    { seed: 1 },
  );
});

test('only faces on the cell’s sides can be hidden by a neighbour', () => {
  const quads = modelQuads([element([0, 0, 0], [16, 8, 16])], { ...UNTURNED, turn: [180, 0, 0] });
  expect(quads.filter(({ culls }) => !culls).map(({ face }) => FACES[face])).toEqual(['down']);
});

test('a rescaled sheet reaches from corner to corner, and has no edges', () => {
  const rotation = { origin: [8, 8, 8], degrees: [0, 45, 0], rescale: true };
  const quads = modelQuads([{ ...element([0, 0, 8], [16, 16, 8]), rotation }], UNTURNED);
  expect(quads.map(({ face }) => face)).toEqual([SLANTED, SLANTED]);
  expect(quads[0].corners.slice(0, 2)).toEqual([
    [0, 0, 1],
    [1, 0, 0],
  ]);
});
