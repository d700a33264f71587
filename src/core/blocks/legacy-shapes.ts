// Before 1.13 the game worked out much of a block's state from its neighbours as it drew it, and stored none of that.
import { isKnown, type BlockSource } from './block-source.ts';
import { AIR, nameOf, pathOf, propertiesOf, withProperties, type BlockState } from './block-state.ts';
import { ChunkStore } from './chunk-store.ts';
import { SECTION_VOLUME, type ReadyChunk, type Section } from './chunk.ts';
import { connectedState, takesShapeFromNeighbours } from './connections.ts';
import { blockPos, type BlockPos } from './position.ts';

type Rule = (source: BlockSource, pos: BlockPos, state: BlockState) => BlockState;

function stateAt(source: BlockSource, x: number, y: number, z: number): BlockState {
  const cell = source.blockAt(x, y, z);
  return isKnown(cell) ? cell : AIR;
}

/** The lower half stored which way a door faces and whether it is open; the upper, its hinge and power. */
const door: Rule = (source, [x, y, z], state) => {
  const isUpper = propertiesOf(state).half === 'upper';
  const partner = stateAt(source, x, isUpper ? y - 1 : y + 1, z);
  if (nameOf(partner) !== nameOf(state)) return state;
  const { facing, open, hinge, powered } = propertiesOf(partner);
  return withProperties(
    state,
    isUpper ? { facing: facing!, open: open! } : { hinge: hinge!, powered: powered! },
  );
};

/** Only the lower half stored which plant it is. */
const tallPlant: Rule = (source, [x, y, z], state) => {
  const below = stateAt(source, x, y - 1, z);
  return state.endsWith('upper]') && TALL_PLANTS.test(pathOf(below))
    ? withProperties(below, { half: 'upper' })
    : state;
};

const snowy: Rule = (source, [x, y, z], state) =>
  /^minecraft:snow(_block$|\[)/.test(stateAt(source, x, y + 1, z))
    ? withProperties(state, { snowy: 'true' })
    : state;

const CLOCKWISE_STEPS: Record<string, readonly [x: number, z: number]> = {
  north: [1, 0],
  east: [0, 1],
  south: [-1, 0],
  west: [0, -1],
};

const chest: Rule = (source, [x, y, z], state) => {
  const [stepX, stepZ] = CLOCKWISE_STEPS[propertiesOf(state).facing!]!;
  if (stateAt(source, x + stepX, y, z + stepZ) === state) return withProperties(state, { type: 'left' });
  return stateAt(source, x - stepX, y, z - stepZ) === state
    ? withProperties(state, { type: 'right' })
    : state;
};

const TALL_PLANTS = /^(sunflower|lilac|tall_grass|large_fern|rose_bush|peony)$/;

const RULES: readonly (readonly [paths: RegExp, rule: Rule])[] = [
  [/_door$/, door],
  [TALL_PLANTS, tallPlant],
  [/^(grass_block|podzol|mycelium)$/, snowy],
  [/^(trapped_)?chest$/, chest],
];

function ruleFor(state: BlockState): Rule | undefined {
  if (!state.startsWith('minecraft:')) return undefined;
  if (takesShapeFromNeighbours(state)) return connectedState;
  const path = pathOf(state);
  return RULES.find(([paths]) => paths.test(path))?.[1];
}

/** Completes a chunk of `legacyState`s. `around` answers for the chunks beside it, which need not be complete. */
export function withLegacyShapes(chunk: ReadyChunk, around: BlockSource): ReadyChunk {
  const own = new ChunkStore();
  own.put(chunk);
  const source: BlockSource = {
    blockAt: (x, y, z) => (x >> 4 === chunk.x && z >> 4 === chunk.z ? own : around).blockAt(x, y, z),
  };
  return { ...chunk, sections: chunk.sections.map((section) => shapeSection(section, chunk, source)) };
}

function shapeSection(section: Section, chunk: ReadyChunk, source: BlockSource): Section {
  const rules = section.palette.map(ruleFor);
  if (!rules.some(Boolean)) return section;
  const palette = [...section.palette];
  const indices = section.indices ? new Uint16Array(section.indices) : new Uint16Array(SECTION_VOLUME);
  for (let cell = 0; cell < SECTION_VOLUME; cell++) {
    const rule = rules[indices[cell]!];
    if (!rule) continue;
    const pos = blockPos(
      chunk.x * 16 + (cell & 15),
      section.y * 16 + (cell >> 8),
      chunk.z * 16 + ((cell >> 4) & 15),
    );
    const state = rule(source, pos, palette[indices[cell]!]!);
    const index = palette.indexOf(state);
    indices[cell] = index < 0 ? palette.push(state) - 1 : index;
  }
  return { y: section.y, palette, indices };
}
