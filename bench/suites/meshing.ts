import { SAMPLE_CASTLE } from '../../scripts/sample-castle/gates.ts';
import { ChunkStore } from '../../src/core/blocks/chunk-store.ts';
import type { Vec3 } from '../../src/core/blocks/position.ts';
import { OVERWORLD } from '../../src/core/blocks/source-info.ts';
import { terrainOfChunks } from '../../src/core/mesh/terrain.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import { fasterThan, measure, type Row } from '../measure.ts';
import { deepslateMesher, gameModels, ourMesher, viewerMesher, type MeshSection } from '../mesh-peers.ts';
import { sampleWorld } from '../terrain.ts';

const TIMES = 8;
const MOST_SECTIONS = 48;
const STEPS = [-1, 0, 1];

/** Sections with more than one block, and finished terrain all round. prismarine-viewer draws nothing below y 0. */
function sectionsOf(path: string): { store: ChunkStore; sections: Vec3[] } {
  const [source, store] = [openSource(path), new ChunkStore()];
  for (const region of source.listRegions(OVERWORLD)) {
    for (const { x, z } of source.listChunks(OVERWORLD, region.x, region.z))
      store.put(source.readChunk(OVERWORLD, x, z));
  }
  const sections = store
    .chunks()
    .filter(({ x, z }) =>
      STEPS.every((dx) => STEPS.every((dz) => store.chunkAt(x + dx, z + dz)?.status === 'ready')),
    )
    .sort((a, b) => Math.hypot(a.x, a.z) - Math.hypot(b.x, b.z))
    .flatMap((chunk) =>
      chunk.status === 'ready'
        ? chunk.sections
            .filter(({ y, indices }) => y > 0 && indices)
            .map(({ y }): Vec3 => [chunk.x, y, chunk.z])
        : [],
    );
  return { store, sections: sections.slice(0, MOST_SECTIONS) };
}

export async function run(): Promise<Row[]> {
  const models = gameModels();
  const rows: Row[] = [];
  for (const [name, path] of Object.entries({
    'real terrain': sampleWorld(),
    'the sample castle': SAMPLE_CASTLE,
  })) {
    const { store, sections } = sectionsOf(path);
    const all = (mesh: MeshSection) => (): number => sections.reduce((quads, at) => quads + mesh(at), 0);
    const meshers = {
      ours: all(ourMesher(terrainOfChunks(store), models)),
      'prismarine-viewer': all(viewerMesher(store, sections)),
      deepslate: all(deepslateMesher(store, sections, models)),
    };
    const times = await measure(meshers, { rounds: 5 });
    for (const peer of ['prismarine-viewer', 'deepslate'] as const) {
      const quads = `${meshers.ours()} quads against ${meshers[peer]()}`;
      const work = `Meshing a section of ${name} (${sections.length} sections, ${quads})`;
      rows.push(fasterThan(work, times.ours / sections.length, peer, times[peer] / sections.length, TIMES));
    }
  }
  return rows;
}
