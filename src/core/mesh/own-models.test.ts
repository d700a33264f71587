import { expect, test } from 'vitest';
import { blockState, isAir, parseState, pathOf } from '../blocks/block-state.ts';
import { cross, dot, FACE_STEPS, length, subtract } from '../blocks/position.ts';
import { defaultProperties, definitionOf, vanillaBlocks, withDefaults } from '../blocks/registry.ts';
import { ALL_FACES, SLANTED } from './model.ts';
import { ownModelOf, ownModels } from './own-models.ts';

const INVISIBLE = ['light', 'moving_piston', 'tripwire'];
/** They multiply the states by hundreds, and change no shape. */
const IGNORED = /^(note|instrument|power|powered|distance|persistent|slot_.*)$/;

const modelOf = (text) => ownModelOf(withDefaults(parseState(text)));

function statesOf(name) {
  return Object.entries(definitionOf(name))
    .filter(([key]) => !IGNORED.test(key))
    .reduce(
      (all, [key, values]) => all.flatMap((each) => values.map((value) => ({ ...each, [key]: value }))),
      [defaultProperties(name)],
    )
    .map((properties) => blockState(name, properties));
}

function isSound({ corners, face, texture, tint }, layers) {
  const normal = cross(subtract(corners[1], corners[0]), subtract(corners[3], corners[0]));
  const facesOut = face === SLANTED ? length(normal) > 0 : dot(normal, FACE_STEPS[face]) > 0;
  return facesOut && texture in layers && tint >= 0 && tint <= 0xffffff;
}

test('every vanilla state has a model, whose quads face outward', () => {
  const { layers } = ownModels().textures;
  const states = vanillaBlocks()
    .filter((name) => !isAir(name) && !INVISIBLE.includes(pathOf(name)))
    .flatMap(statesOf);
  const wrong = states.filter((state) => {
    const { quads } = ownModelOf(state);
    // The game never makes a wall with neither post nor side, and draws nothing for one.
    if (quads.length === 0) return !/_wall\[east=none,north=none,south=none,up=false.*west=none/.test(state);
    return !quads.every((quad) => isSound(quad, layers));
  });
  expect(states.length).toBeGreaterThan(15_000);
  expect(wrong).toEqual([]);
});

test.each([
  ['oak_slab[type=top]', [0, 8, 0, 16, 16, 16]],
  ['oak_fence[east=true]', [6, 0, 6, 16, 16, 10]],
  ['cobblestone_wall[up=false,north=low,south=low]', [5, 0, 0, 11, 14, 16]],
  ['glass_pane[east=true,west=true]', [0, 0, 7, 16, 16, 9]],
  ['iron_bars[north=true,south=true]', [7, 0, 0, 9, 16, 16]],
  ['oak_door[facing=east]', [0, 0, 0, 3, 16, 16]],
  ['oak_door[facing=east,hinge=left,open=true]', [0, 0, 0, 16, 16, 3]],
  ['oak_door[facing=east,hinge=right,open=true]', [0, 0, 13, 16, 16, 16]],
  ['oak_trapdoor[half=top]', [0, 13, 0, 16, 16, 16]],
  ['oak_trapdoor[facing=south,open=true]', [0, 0, 0, 16, 16, 3]],
  ['oak_fence_gate[in_wall=true]', [0, 2, 7, 16, 13, 9]],
  ['chain[axis=x]', [0, 6.5, 6.5, 16, 9.5, 9.5]],
  ['ladder[facing=west]', [15, 0, 0, 15, 16, 16]],
  ['piston[facing=west,extended=true]', [4, 0, 0, 16, 16, 16]],
  ['rail[shape=ascending_east]', [0, 1, 0, 16, 17, 16]],
  ['snow[layers=3]', [0, 0, 0, 16, 6, 16]],
])('%s fills the part of its cell that it does in the game', (text, pixels) => {
  const { min, max } = modelOf(text).outline;
  expect([...min, ...max].map((part) => part * 16)).toEqual(pixels);
});

test('stairs rise toward the side that they face', () => {
  const { quads } = modelOf('oak_stairs[facing=east]');
  const tread = quads.find(({ corners }) => corners.every(([, y]) => y === 1));
  expect(tread.corners.map(([x]) => x).sort()).toEqual([0.5, 0.5, 1, 1]);
});

test('an unknown block is a cube in a colour of its own, which never changes', () => {
  const [one, other] = [ownModelOf('somemod:zorp[a=1]'), ownModelOf('somemod:blip')];
  expect(one.covers).toBe(ALL_FACES);
  expect(one.quads[0].tint).toBe(ownModelOf('somemod:zorp[a=2]').quads[0].tint);
  expect(one.quads[0].tint).not.toBe(other.quads[0].tint);
  expect(one.quads[0].tint.toString(16)).toMatchInlineSnapshot(`"a069be"`);
});

test('a mod’s block takes its shape from its name, whatever its properties hold', () => {
  expect(ownModelOf('somemod:maple_slab[type=top]').outline).toEqual(modelOf('oak_slab[type=top]').outline);
  for (const odd of [
    'a_stairs[facing=up,shape=constructor]',
    'a_sign[rotation=x]',
    'snow[layers=-1]',
    'a_rail',
  ]) {
    const { min, max } = ownModelOf(`somemod:${odd}`).outline;
    expect([...min, ...max].every(Number.isFinite), odd).toBe(true);
  }
});

test('damaged terrain is drawn and can be pointed at, and water cannot be pointed at', () => {
  expect(ownModelOf('damaged')).toMatchObject({ covers: 0, outline: { min: [0, 0, 0], max: [1, 1, 1] } });
  expect(modelOf('water').outline).toBeNull();
});
