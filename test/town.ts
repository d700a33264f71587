// A seeded town for the finder: gates of each kind, among buildings that look like gates in places.
// Each thing is built on a lot of its own, with the ground at y = 0, and then turned at random.
import { AIR, parseState } from '../src/core/blocks/block-state.ts';
import { boxAround, cellsOf } from '../src/core/blocks/box.ts';
import { ChunkStore } from '../src/core/blocks/chunk-store.ts';
import { cellIndex } from '../src/core/blocks/chunk.ts';

const LOT = 37;
const GROUND = 13;
const SECTIONS = [0, 1, 2];
const WOODS = ['oak', 'spruce', 'birch', 'dark_oak', 'acacia'];
const STONES = ['stone_bricks', 'cobblestone', 'sandstone', 'bricks', 'deepslate_bricks'];

/** Hollow, with no floor or top. */
function walls({ fill }, [x, y, z], [toX, toY, toZ], state) {
  fill([x, y, z], [toX, toY, toZ], state);
  fill([x + 1, y, z + 1], [toX - 1, toY, toZ - 1], 'air');
}

function house(lot) {
  const { fill, pick, between, wood, stone } = lot;
  const [width, depth, storey, storeys] = [between(4, 12), between(4, 10), between(4, 6), between(1, 3)];
  const [planks, top] = [`${wood}_planks`, storey * storeys];
  const frame = pick([stone, stone, `${wood}_log`, `stripped_${wood}_log`, planks]);
  const pane = pick(['glass_pane', 'glass', 'air', `${wood}_fence`, `${wood}_trapdoor`, 'iron_bars']);
  const [bay, paneHeight, paneWidth] = [between(4, 7), between(1, storey - 2), between(1, 3)];
  fill([0, 0, 0], [width, 0, depth], pick([stone, planks]));
  for (let y = 0; y < top; y += storey) {
    walls(
      lot,
      [0, y + 1, 0],
      [width, y + storey, depth],
      pick([planks, planks, `${wood}_log`, y === 0 ? stone : planks]),
    );
    fill([0, y + storey, 0], [width, y + storey, depth], frame);
    fill([1, y + storey, 1], [width - 1, y + storey, depth - 1], planks);
    for (let x = 0; x < width; x += bay) {
      for (const z of [0, depth]) {
        if (x + paneWidth + 2 < width)
          fill([x + 2, y + 2, z], [x + 1 + paneWidth, y + 1 + paneHeight, z], pane);
        for (const post of [x, width]) fill([post, y + 1, z], [post, y + storey, z], frame);
      }
    }
  }
  fill([width, 1, 2], [width, 2, between(2, 3)], pick([`${wood}_door`, `${wood}_door`, 'air']));
  if (storeys > 1) {
    // A balcony, before a doorway.
    fill([-3, storey, 1], [-1, storey + 1, depth - 1], `${wood}_fence`);
    fill([-3, storey, 1], [-1, storey, depth - 1], planks);
    fill([-2, storey + 1, 2], [0, storey + 1, depth - 2], 'air');
    fill([0, storey + 2, 2], [0, storey + 2, depth - 2], 'air');
  }
  if (pick([true, true, false])) {
    for (let rise = 0; 2 * rise <= depth + 2; rise++) {
      for (const x of [0, width])
        fill([x, top + 1 + rise, rise], [x, top + 1 + rise, Math.max(rise, depth - rise)], planks);
      for (const z of [rise - 1, depth + 1 - rise])
        fill([-1, top + 1 + rise, z], [width + 1, top + 1 + rise, z], `${wood}_stairs`);
    }
  }
}

function pen(lot) {
  const { fill, between, pick, wood } = lot;
  const [size, height] = [between(4, 9), between(1, 4)];
  walls(lot, [0, 1, 0], [size, height, size], pick([`${wood}_fence`, 'cobblestone_wall', `${wood}_planks`]));
  fill([2, 1, 0], [2, 1, 0], `${wood}_fence_gate`);
}

function cage(lot) {
  const { fill, between, pick, wood, stone } = lot;
  const [size, height] = [between(4, 6), between(3, 5)];
  fill([0, 0, 0], [size, height + 1, size], pick([stone, `${wood}_planks`]));
  walls(lot, [0, 1, 0], [size, height, size], pick(['iron_bars', `${wood}_fence`]));
  const post = pick([stone, `${wood}_log`, 'iron_bars']);
  for (const x of [0, size]) for (const z of [0, size]) fill([x, 1, z], [x, height, z], post);
}

function gaol({ fill, between, stone }) {
  const [width, depth] = [between(3, 5), between(2, 4)];
  fill([-1, 0, 0], [3 * width + 4, 4, depth + 1], stone);
  for (const x of [1, width + 2, 2 * width + 3]) {
    fill([x, 1, 1], [x + width - 1, 3, depth], 'air');
    fill([x, 1, 0], [x + width - 1, 3, 0], 'iron_bars');
  }
}

function pier({ fill, between, wood, stone }) {
  const [width, length] = [between(3, 5), between(4, 9)];
  fill([-4, -3, 1], [10, 0, 14], 'air');
  fill([-4, -3, 1], [10, -1, 14], 'water');
  fill([1, 0, 1], [width, 0, length], `${wood}_planks`);
  // A water gate: an arch with nothing in it.
  fill([-3, 1, 0], [9, 6, 0], stone);
  fill([1, 1, 0], [width, 4, 0], 'air');
}

function footbridge({ fill, between, wood, stone }) {
  const length = between(4, 8);
  fill([-4, -3, 1], [10, 0, length], 'air');
  fill([0, 0, -1], [4, 0, 0], stone);
  fill([0, 0, 1], [4, 0, length], `${wood}_planks`);
  for (const x of [0, 4]) fill([x, 1, 1], [x, between(1, 2), length], `${wood}_fence`);
}

function stall({ fill, between, pick, wood, stone }) {
  const [size, post] = [between(4, 7), pick([stone, `${wood}_log`])];
  fill([0, 5, 0], [size, 5, size], `${wood}_planks`);
  fill([0, 3, 0], [size, 4, 0], `${wood}_fence`);
  for (const x of [0, size]) for (const z of [0, size]) fill([x, 1, z], [x, 4, z], post);
}

function hall(lot) {
  const { fill, between, wood, stone } = lot;
  const inset = between(1, 5);
  walls(lot, [0, 1, 0], [14, 9, 14], stone);
  for (const y of [5, 9]) {
    fill([0, y, 0], [14, y, 14], stone);
    fill([inset, y, inset], [14 - inset, y, 14 - inset], `${wood}_planks`);
  }
}

/** A wall with a gateway from x = 1, and the box of that gateway's front layer. */
function gateway({ fill, between, stone }, width, height) {
  const thickness = between(1, 4);
  fill([-5, 0, 1 - thickness], [width + 6, height + between(1, 4), 0], stone);
  fill([1, 1, 1 - thickness], [width, height, 0], 'air');
  return [
    [1, 1, 0],
    [width, height, 0],
  ];
}

function placed({ fill }, [min, max], state) {
  fill(min, max, state);
  return [min, max];
}

function portcullis(lot) {
  const width = lot.between(3, 8);
  const opening = gateway(lot, width, lot.between(Math.max(3, width - 1), 10));
  return placed(lot, opening, lot.pick(['iron_bars', `${lot.wood}_fence`, 'somemod:steel_bars']));
}

function stub(lot) {
  const [width, height] = [lot.between(3, 8), lot.between(6, 10)];
  const [, max] = gateway(lot, width, height);
  return placed(lot, [[1, height - lot.between(1, 2), 0], max], lot.pick(['iron_bars', `${lot.wood}_fence`]));
}

function archedStub(lot) {
  const width = lot.between(7, 9);
  gateway(lot, width, 7);
  lot.fill([-5, 8, -3], [width + 6, 12, 0], lot.stone);
  for (const row of [1, 2, 3])
    lot.fill([row > 1 ? 3 : 2, 7 + row, -3], [width - (row > 1 ? 2 : 1), 7 + row, 0], 'air');
  return placed(
    lot,
    [
      [3, 9, 0],
      [width - 2, 10, 0],
    ],
    'iron_bars',
  );
}

function palisadeGate(lot) {
  const [width, height] = [lot.between(4, 6), lot.between(4, 6)];
  lot.fill([-5, 1, 0], [width + 6, height + 1, 0], `${lot.wood}_log`);
  return placed(
    lot,
    [
      [1, 1, 0],
      [width, height, 0],
    ],
    lot.pick([`${lot.wood}_planks`, `${lot.wood}_fence`]),
  );
}

function wallBlockGate(lot) {
  return placed(lot, gateway(lot, lot.between(3, 6), lot.between(4, 10)), 'blackstone_wall');
}

function twoPortcullises(lot) {
  const [width, height, depth] = [lot.between(3, 5), lot.between(4, 7), lot.between(3, 5)];
  lot.fill([-4, 0, -depth], [width + 5, height + 2, 0], lot.stone);
  lot.fill([1, 1, -depth], [width, height, 0], 'air');
  return [0, -depth].flatMap((z) =>
    placed(
      lot,
      [
        [1, 1, z],
        [width, height, z],
      ],
      'iron_bars',
    ),
  );
}

function doors(lot) {
  return placed(lot, gateway(lot, 2 * lot.between(2, 3), lot.between(4, 10)), `${lot.wood}_planks`);
}

function openDoors(lot) {
  const [half, height, shift] = [lot.between(2, 4), lot.between(4, 10), lot.between(0, 1)];
  gateway(lot, 2 * half, height);
  for (const x of [1, 2 * half]) lot.fill([x, 1, shift], [x, height, half - 1 + shift], `${lot.wood}_planks`);
  return [
    [1, 1, shift],
    [2 * half, height, half - 1 + shift],
  ];
}

function moat(lot, width, length) {
  gateway(lot, width, length);
  lot.fill([-6, -3, 1], [width + 7, 0, length], 'air');
  lot.fill([-6, -3, 1], [width + 7, -lot.between(1, 3), length], 'water');
}

function raisedBridge(lot) {
  const [width, length] = [lot.between(3, 6), lot.between(5, 10)];
  moat(lot, width, length);
  return placed(
    lot,
    [
      [1, 1, 0],
      [width, length, 0],
    ],
    `${lot.wood}_planks`,
  );
}

function loweredBridge(lot) {
  const { fill, between, pick, wood } = lot;
  const [width, length] = [between(3, 6), between(5, 10)];
  moat(lot, width, length);
  const [rope, hasRails] = [pick(['chain', 'iron_bars', `${wood}_fence`, 'air']), pick([true, false])];
  for (const x of [1, width]) {
    if (hasRails) fill([x, 1, 1], [x, 1, length], `${wood}_fence`);
    for (let step = hasRails ? 1 : 0; step < length; step++)
      fill([x, step + 1, length - step], [x, step + 2, length - step], rope);
  }
  return placed(
    lot,
    [
      [1, 0, 1],
      [width, 0, length],
    ],
    `${wood}_planks`,
  );
}

function trap(lot) {
  const { fill, between, pick, wood, stone } = lot;
  const [width, length] = [between(3, 5), between(3, 6)];
  fill([-3, 0, -3], [width + 4, 0, length + 4], stone);
  fill([1, -between(2, 8), 1], [width, 0, length], 'air');
  return placed(
    lot,
    [
      [1, 0, 1],
      [width, 0, length],
    ],
    pick([`${wood}_planks`, `${wood}_trapdoor`, 'iron_bars']),
  );
}

const OTHERS = [...Array(12).fill(house), pen, cage, gaol, pier, footbridge, stall, hall];
const GATES = [
  portcullis,
  stub,
  archedStub,
  palisadeGate,
  wallBlockGate,
  twoPortcullises,
  doors,
  openDoors,
  raisedBridge,
  loweredBridge,
  trap,
];

/** @returns Its blocks, and for each lot what stands on it and the boxes of its gates. */
export function buildTown(seed) {
  let state = seed * 7919;
  const between = (low, high) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((state / 2 ** 32) * (high - low + 1));
  };
  const pick = (list) => list[between(0, list.length - 1)];

  const palette = [AIR, parseState('grass_block')];
  const blocks = new ChunkStore({
    load(x, z) {
      const sections = SECTIONS.map((y) => ({ y, palette, indices: new Uint16Array(4096) }));
      sections[0].indices.fill(1, 0, 256 * (GROUND + 1));
      return { x, z, status: 'ready', minY: 0, maxY: 16 * SECTIONS.length - 1, sections, blockEntities: [] };
    },
  });

  const lots = [...OTHERS, ...GATES].map((build, index) => {
    const [middleX, middleZ, turns] = [LOT * (index % 6), LOT * Math.floor(index / 6), between(0, 3)];
    const place = ([x, y, z]) => {
      for (let turn = 0; turn < turns; turn++) [x, z] = [-z, x];
      return [middleX + x, GROUND + y, middleZ + z];
    };
    const fill = (from, to, name) => {
      const block = parseState(name);
      const entry = palette.includes(block) ? palette.indexOf(block) : palette.push(block) - 1;
      for (const [x, y, z] of cellsOf(boxAround([from, to].map(place))))
        blocks.chunkAt(x >> 4, z >> 4).sections[y >> 4].indices[cellIndex(x, y, z)] = entry;
    };
    const corners = build({ fill, between, pick, wood: pick(WOODS), stone: pick(STONES) }) ?? [];
    const gates = Array.from({ length: corners.length / 2 }, (_, gate) =>
      boxAround(corners.slice(2 * gate, 2 * gate + 2).map(place)),
    );
    return {
      name: build.name,
      gates,
      area: boxAround(
        [
          [-18, -GROUND, -18],
          [18, 34, 18],
        ].map(place),
      ),
    };
  });
  return { blocks, lots };
}
