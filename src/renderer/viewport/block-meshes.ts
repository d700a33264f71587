// The mesher's arrays as three objects.
import {
  BufferAttribute,
  BufferGeometry,
  Group,
  Mesh,
  Sphere,
  Vector3,
  type Material,
  type Object3D,
} from 'three';
import type { PlacedBlock } from '../../core/blocks/block-state.ts';
import { SECTION_SIZE } from '../../core/blocks/chunk.ts';
import type { Vec3 } from '../../core/blocks/position.ts';
import { Mesher, type SectionMesh } from '../../core/mesh/mesher.ts';
import type { ModelTable } from '../../core/mesh/model-table.ts';
import { padBlocks } from '../../core/mesh/padded-section.ts';
import { QuadBuffer, quadCount, type MeshData } from '../../core/mesh/quad-buffer.ts';
import { BLOCK_MATERIALS } from './block-materials.ts';

const HALF = SECTION_SIZE / 2;
/** A little more than a section, for banners and the like that reach out of their cell. */
const SECTION_SPHERE = new Sphere(new Vector3(HALF, HALF, HALF), SECTION_SIZE);
const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

const sharedIndices = new Map<number, BufferAttribute>();

/** Every mesh has the same indices, so those of about the same size share them. */
function indicesFor(quads: number): BufferAttribute {
  const room = Math.max(1024, 2 ** Math.ceil(Math.log2(quads)));
  if (!sharedIndices.has(room)) {
    const indices = new Uint32Array(room * 6).map(
      (_, index) => Math.floor(index / 6) * 4 + QUAD_CORNERS[index % 6]!,
    );
    sharedIndices.set(room, new BufferAttribute(indices, 1));
  }
  return sharedIndices.get(room)!;
}

function meshOf(data: MeshData, at: Vec3, material: Material): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute('place', new BufferAttribute(data.places, 4))
    .setAttribute('uv', new BufferAttribute(data.uvs, 2))
    .setAttribute('colour', new BufferAttribute(data.colours, 4, true))
    .setIndex(indicesFor(quadCount(data)));
  geometry.setDrawRange(0, quadCount(data) * 6);
  // All sections share one index buffer. It is detached first, or three would free it with this geometry.
  geometry.addEventListener('dispose', () => geometry.setIndex(null));
  geometry.boundingSphere = SECTION_SPHERE;
  const mesh = new Mesh(geometry, material);
  // Whole coordinates are the centres of cells.
  mesh.position
    .set(...at)
    .multiplyScalar(SECTION_SIZE)
    .subScalar(0.5);
  mesh.updateMatrix();
  mesh.matrixAutoUpdate = false;
  return mesh;
}

/** @param at Counted in sections. */
export function sectionMeshes(mesh: SectionMesh, at: Vec3, material?: Material): Mesh[] {
  return (['solid', 'translucent'] as const).flatMap((layer) => {
    const data = mesh[layer];
    return data ? [meshOf(data, at, material ?? BLOCK_MATERIALS[layer])] : [];
  });
}

/** Once the graphics card has the vertices, the page's copy goes. A lost context then means meshing again. */
export function keepOnlyOnCard({ geometry }: Mesh): void {
  for (const attribute of Object.values(geometry.attributes) as BufferAttribute[])
    attribute.onUpload(() => (attribute.array = attribute.array.slice(0, 0)));
}

/** One quad of nothing in each material. Drawing them compiles the shaders. */
export function sampleMeshes(): Mesh[] {
  const buffer = new QuadBuffer();
  buffer.add();
  const data = buffer.take()!;
  return Object.values(BLOCK_MATERIALS).map((material) => meshOf(data, [0, 0, 0], material));
}

const meshers = new WeakMap<ModelTable, Mesher>();

/** Meshes a few loose blocks at once, on this thread. */
export function meshBlocks(blocks: readonly PlacedBlock[], table: ModelTable, material?: Material): Group {
  const sections = padBlocks(blocks, table);
  const mesher = meshers.get(table) ?? new Mesher();
  meshers.set(table, mesher);
  mesher.learn(table.list.slice(mesher.modelCount));
  const group = new Group();
  for (const { at, ids } of sections) {
    for (const mesh of sectionMeshes(mesher.mesh(ids), at, material)) group.add(mesh);
  }
  return group;
}

/** Takes an object out of the scene and frees its buffers. Materials are shared, and stay. */
export function discard(object: Object3D): void {
  object.removeFromParent();
  object.traverse((child) => (child as Partial<Mesh>).geometry?.dispose());
}
