// Every block in a box of any size, in the game's order and in bounded memory.
import { isAir, type BlockState } from '../../core/blocks/block-state.ts';
import type { Box } from '../../core/blocks/box.ts';
import { cellIndex, type Chunk, type ChunkPos, type Section } from '../../core/blocks/chunk.ts';
import type { Source } from './source.ts';

/** About 250 MB. A wider box is read again for each band of heights that fits. */
const SECTIONS_KEPT = 32_768;

type DamagedChunk = Extract<Chunk, { status: 'damaged' }>;

export interface BoxReport {
  readonly ungeneratedChunks: number;
  readonly damaged: readonly DamagedChunk[];
}

export interface Row {
  readonly y: number;
  readonly z: number;
  /** The x and state of each block that is not air. */
  readonly blocks: readonly (readonly [x: number, state: BlockState])[];
}

interface PlacedSection extends ChunkPos {
  readonly section: Section;
}

/** Yields the rows that hold blocks, and then returns what could not be read. */
export function* readBox(source: Source, dimension: string, box: Box): Generator<Row, BoxReport> {
  const { min, max } = box;
  const isInside = ({ x, z }: ChunkPos, shift: number): boolean =>
    x >= min[0] >> shift && x <= max[0] >> shift && z >= min[2] >> shift && z <= max[2] >> shift;
  const stored = source
    .listRegions(dimension)
    .filter((region) => isInside(region, 9))
    .flatMap(({ x, z }) => source.listChunks(dimension, x, z))
    .filter((chunk) => isInside(chunk, 4))
    .sort((a, b) => a.z - b.z || a.x - b.x);

  const damaged: DamagedChunk[] = [];
  const ready = new Set<ChunkPos>();
  const bandHeight = Math.max(1, Math.floor(SECTIONS_KEPT / Math.max(stored.length, 1)));
  for (let bottom = min[1] >> 4, pending = stored; bottom <= max[1] >> 4; pending = [...ready]) {
    const top = Math.min(bottom + bandHeight - 1, max[1] >> 4);
    const band: PlacedSection[] = [];
    let nextBottom = Infinity;
    for (const place of pending) {
      const chunk = source.readChunk(dimension, place.x, place.z, { wanted: (state) => !isAir(state) });
      if (chunk.status === 'damaged') damaged.push(chunk);
      if (chunk.status !== 'ready') {
        ready.delete(place);
        continue;
      }
      ready.add(place);
      for (const section of chunk.sections) {
        if (section.y > top) nextBottom = Math.min(nextBottom, section.y);
        else if (section.y >= bottom) band.push({ ...place, section });
      }
    }
    const layers = Map.groupBy(band, ({ section }) => section.y);
    for (const y of [...layers.keys()].sort((a, b) => a - b)) yield* rowsOf(layers.get(y)!, y, box);
    bottom = nextBottom;
  }

  const covered = ((max[0] >> 4) - (min[0] >> 4) + 1) * ((max[2] >> 4) - (min[2] >> 4) + 1);
  return { ungeneratedChunks: source.info.bounds ? 0 : covered - ready.size - damaged.length, damaged };
}

function* rowsOf(layer: readonly PlacedSection[], sectionY: number, { min, max }: Box): Generator<Row> {
  const strips = Map.groupBy(layer, ({ z }) => z);
  for (let y = Math.max(min[1], sectionY * 16); y <= Math.min(max[1], sectionY * 16 + 15); y++) {
    for (const [chunkZ, strip] of strips) {
      for (let z = Math.max(min[2], chunkZ * 16); z <= Math.min(max[2], chunkZ * 16 + 15); z++) {
        const blocks: [number, BlockState][] = [];
        for (const { x: chunkX, section } of strip) {
          for (let x = Math.max(min[0], chunkX * 16); x <= Math.min(max[0], chunkX * 16 + 15); x++) {
            const state = section.palette[section.indices?.[cellIndex(x, y, z)] ?? 0]!;
            if (!isAir(state)) blocks.push([x, state]);
          }
        }
        if (blocks.length > 0) yield { y, z, blocks };
      }
    }
  }
}
