import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cubes, CYAN, element, MAGENTA, png, writePack } from '../../../test/packs.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { parseState } from '../../core/blocks/block-state.ts';
import { ALL_FACES } from '../../core/mesh/model.ts';
import { ownModelOf } from '../../core/mesh/own-models.ts';
import { packModels } from '../../core/mesh/pack-models.ts';
import { readPacks } from './read-packs.ts';

const pack = (files, name = 'pack.zip', root) => writePack(join(scratchFolder(), name), files, root);
const STONE = cubes(MAGENTA, 'stone');
const STONE_PNG = 'textures/block/stone.png';

function read(...paths) {
  const result = readPacks(paths);
  const models = result.assets && packModels(result.assets);
  const modelOf = (text) => models.modelOf(parseState(text));
  const pixelsOf = (text) => models.textures.layers[modelOf(text).quads.at(-1).texture];
  return { ...result, modelOf, pixelsOf, colourOf: (text) => [...pixelsOf(text).subarray(0, 4)] };
}

/** A picture that claims a size which it does not have. */
function claiming(side) {
  const bytes = png(CYAN, 1);
  for (const at of [16, 20]) bytes.writeUInt32BE(side, at);
  return bytes;
}

describe('a stack of packs', () => {
  test.each([
    ['a jar', '1.21.4.jar'],
    ['a folder', 'My pack é'],
    ['a zip of the pack’s folder', 'pack.zip', 'My pack/assets/minecraft'],
  ])('is read from %s', (_, name, root) => {
    const { modelOf, colourOf, skipped } = read(pack(STONE, name, root));
    expect(modelOf('stone').covers).toBe(ALL_FACES);
    expect(colourOf('stone')).toEqual(MAGENTA);
    expect(skipped).toEqual([]);
  });

  test('takes each file from the first pack that has it, and our own model for the rest', () => {
    const [top, jar] = [pack({ [STONE_PNG]: png(CYAN) }), pack(cubes(MAGENTA, 'stone', 'dirt'))];
    const { colourOf, modelOf } = read(top, jar);
    expect([colourOf('stone'), colourOf('dirt'), read(jar, top).colourOf('stone')]).toEqual([
      CYAN,
      MAGENTA,
      MAGENTA,
    ]);
    expect(modelOf('lantern')).toEqual(ownModelOf('minecraft:lantern'));
  });

  test('of textures alone is laid on our own building shapes', () => {
    const { colourOf, modelOf } = read(
      pack({ 'textures/block/oak_planks.png': png(CYAN), 'textures/block/torch.png': png(CYAN) }),
    );
    expect([colourOf('oak_planks'), colourOf('oak_stairs')]).toEqual([CYAN, CYAN]);
    expect(modelOf('torch')).toEqual(ownModelOf('minecraft:torch'));
  });

  test('draws a mod’s blocks, and a block that the game has renamed', () => {
    const mod = pack({ 'blockstates/gear.json': STONE['blockstates/stone.json'] }, 'mod.jar', 'assets/mod');
    const { colourOf } = read(mod, pack({ ...STONE, ...cubes(CYAN, 'iron_chain') }));
    expect([colourOf('mod:gear'), colourOf('chain')]).toEqual([MAGENTA, CYAN]);
  });
});

describe('a blockstate', () => {
  const models = {
    ...STONE,
    'models/block/post.json': {
      textures: { all: { sprite: 'block/stone' } },
      elements: [element([6, 0, 6], [10, 16, 10])],
    },
    'models/block/arm.json': { parent: 'block/post', elements: [element([6, 0, 0], [10, 8, 6])] },
  };
  const [post, arm] = [{ model: 'block/post' }, { model: 'block/arm' }];

  test('picks the variant that matches, filling in default properties', () => {
    const variants = { 'facing=east,half=bottom': [{ ...arm, y: 90 }, post], 'facing=east,half=top': post };
    const { modelOf } = read(pack({ ...models, 'blockstates/oak_stairs.json': { variants } }));
    expect(modelOf('oak_stairs[facing=east]').outline).toEqual({
      min: [0.625, 0, 0.375],
      max: [1, 0.5, 0.625],
    });
    expect(modelOf('oak_stairs[facing=east,half=top]').outline.max).toEqual([0.625, 1, 0.625]);
  });

  test.each([
    [{ a: '1' }, true],
    [{ a: 1, b: true }, true],
    [{ a: '2|1' }, true],
    [{ a: '!1' }, false],
    [{ a: '1', b: 'false' }, false],
    [{ OR: [{ a: '2' }, { b: 'true' }] }, true],
    [{ AND: [{ a: '2' }, { b: 'true' }] }, false],
  ])('adds a part when %j: %s', (when, isAdded) => {
    const multipart = [{ apply: post }, { when, apply: arm }];
    const { modelOf } = read(pack({ ...models, 'blockstates/thing.json': { multipart } }));
    expect(modelOf('thing[a=1,b=true]').quads).toHaveLength(isAdded ? 12 : 6);
  });

  test('keeps the water of a waterlogged block, and tints what the model asks for', () => {
    const files = cubes(MAGENTA, 'birch_leaves');
    files['models/block/cube_all.json'] = { elements: [element([0, 0, 0], [16, 16, 16], { tintindex: 0 })] };
    const model = read(pack(files)).modelOf('birch_leaves[waterlogged=true]');
    expect([model.medium, model.quads.at(-1).tint]).toEqual(['water', 0x80a755]);
  });
});

describe('a texture', () => {
  const withStone = (bytes) => read(pack({ ...STONE, [STONE_PNG]: bytes }));

  test.each([
    ['opaque', MAGENTA],
    ['cutout', (x) => [9, 9, 9, x < 8 ? 0 : x === 8 ? 128 : 255]],
    ['translucent', [9, 9, 9, 128]],
  ])('is seen to be %s', (alpha, colour) => {
    expect(withStone(png(colour)).modelOf('stone').quads[0].alpha).toBe(alpha);
  });

  test('that is animated shows its first frame', () => {
    const frames = png((x, y) => (y < 16 ? CYAN : MAGENTA), 16, 64);
    expect([...withStone(frames).pixelsOf('stone').subarray(-4)]).toEqual(CYAN);
  });

  test('that is large is averaged down, and the others grow to match', () => {
    const { assets, colourOf } = withStone(png((x) => (x % 2 ? [200, 0, 0, 255] : [0, 0, 0, 255]), 128));
    expect(colourOf('stone')).toEqual([100, 0, 0, 255]);
    expect(new Set(assets.textureSet.layers.map(({ length }) => length))).toEqual(new Set([64 * 64 * 4]));
  });

  test('is read with bytes after its end, and JSON with a byte order mark', () => {
    const files = {
      [STONE_PNG]: Buffer.concat([png(CYAN), Buffer.from('left over')]),
      'blockstates/stone.json': `\uFEFF${JSON.stringify(STONE['blockstates/stone.json'], null, 2).replaceAll('\n', '\r\n')}`,
    };
    const { colourOf, skipped } = read(pack({ ...STONE, ...files }));
    expect([colourOf('stone'), skipped]).toEqual([CYAN, []]);
  });
});

describe('bad input', () => {
  const many = (length, bytes) => ({
    'blockstates/stone.json': STONE['blockstates/stone.json'],
    'models/block/stone.json': {
      textures: Object.fromEntries(Array.from({ length }, (_, index) => [`t${index}`, `block/t${index}`])),
      elements: Array.from({ length: length / 2 }, (_, index) => ({
        ...element([0, 0, 0], [1, 1, 1]),
        faces: { up: { texture: `#t${index * 2}` }, down: { texture: `#t${index * 2 + 1}` } },
      })),
    },
    ...Object.fromEntries(Array.from({ length }, (_, index) => [`textures/block/t${index}.png`, bytes])),
  });
  const cutShort = () => {
    const path = pack(STONE);
    writeFileSync(path, readFileSync(path).subarray(0, 200));
    return path;
  };

  test.each([
    [/no longer there/, () => join(scratchFolder(), 'gone.zip')],
    [/damaged or incomplete/, cutShort],
    [/no assets folder/, () => pack({ 'level.dat': '' }, 'world.zip', 'world')],
    [/no block models or block textures/, () => pack({ 'sounds.json': {} })],
    [/1\.12 or older/, () => pack({ 'textures/blocks/stone.png': png(CYAN) })],
    [/2041 block textures, and the limit is 2000/, () => pack(many(2040, png(CYAN, 1)))],
    [/more than the limit of 500 million pixels/, () => pack(many(32, claiming(4096)))],
  ])('a pack is refused with %s, and the one under it is still drawn', (message, make) => {
    const path = make();
    const { refused, colourOf } = read(path, pack(STONE));
    expect([...refused]).toEqual([[path, expect.stringMatching(message)]]);
    expect(colourOf('stone')).toEqual(MAGENTA);
  });

  test.each([
    [STONE_PNG, 'not a picture at all, only some text', /not a PNG/],
    [STONE_PNG, claiming(60_000), /60000×60000/],
    [STONE_PNG, png(CYAN).subarray(0, 50), /./],
    ['models/block/stone.json', '{"parent":', /JSON/],
    ['models/block/stone.json', { elements: [{ from: [0, 0] }] }, /elements\[0\]\.from/],
    ['blockstates/stone.json', ' '.repeat(5 * 2 ** 20), /limit of 4 MB/],
  ])('a wrong %s is named, and read from the pack below (%#)', (name, content, why) => {
    const { skipped, colourOf } = read(pack({ 'textures/block/x.png': '', [name]: content }), pack(STONE));
    expect(skipped).toEqual([expect.stringMatching(why)]);
    expect(skipped[0]).toContain(`pack.zip: ${join('minecraft', name)}`);
    expect(colourOf('stone')).toEqual(MAGENTA);
  });

  test.each([
    ['its own parent', { parent: 'block/torch' }],
    ['a loop of texture names', { parent: 'block/cube_all', textures: { all: '#other', other: '#all' } }],
    ['a texture outside the pack’s textures', { parent: 'block/cube_all', textures: { all: '../secret' } }],
  ])('a model with %s gets our own model', (_, model) => {
    const files = { ...cubes(MAGENTA, 'torch'), 'models/block/torch.json': model, 'secret.png': png(CYAN) };
    expect(read(pack(files, 'folder')).modelOf('torch')).toEqual(ownModelOf('minecraft:torch'));
  });

  test('a zip with any bytes changed is refused or read, and never throws', () => {
    const path = pack(STONE);
    const whole = readFileSync(path);
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1 }), (changes) => {
        const bytes = Buffer.from(whole);
        for (const [at, value] of changes) bytes[at] = value;
        writeFileSync(path, bytes);
        const { assets, refused, modelOf } = read(path);
        expect(assets ? modelOf('stone').quads.length : refused.size).toBe(assets ? 6 : 1);
      }),
      { seed: 1, numRuns: 25 },
    );
  });
});
