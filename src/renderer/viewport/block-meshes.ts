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
import type { LookTable } from '../../core/mesh/look-table.ts';
import { Mesher, type SectionMesh } from '../../core/mesh/mesher.ts';
import { padBlocks } from '../../core/mesh/padded-section.ts';
import type { MeshData } from '../../core/mesh/quad-buffer.ts';
import { BLOCK_MATERIALS } from './block-materials.ts';

const HALF = SECTION_SIZE / 2;
/** A little more than a section, for banners and the like that reach out of their cell. */
const SECTION_SPHERE = new Sphere(new Vector3(HALF, HALF, HALF), SECTION_SIZE);
const QUAD_CORNERS = [0, 1, 2, 0, 2, 3];

let quadIndices = new Uint32Array();

/** Every mesh has the same indices, so they share one array. */
function indicesFor(quads: number): Uint32Array {
  if (quadIndices.length < quads * 6) {
    quadIndices = new Uint32Array(quads * 12).map(
      (_, index) => Math.floor(index / 6) * 4 + QUAD_CORNERS[index % 6]!,
    );
  }
  return quadIndices.subarray(0, quads * 6);
}

function meshOf({ positions, texels, colours }: MeshData, at: Vec3, material: Material): Mesh {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('texel', new BufferAttribute(texels, 3))
    .setAttribute('colour', new BufferAttribute(colours, 4, true))
    .setIndex(new BufferAttribute(indicesFor(positions.length / 12), 1));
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

const meshers = new WeakMap<LookTable, Mesher>();

/** Meshes a few loose blocks at once, on this thread. */
export function meshBlocks(blocks: readonly PlacedBlock[], table: LookTable, material?: Material): Group {
  const sections = padBlocks(blocks, table);
  const mesher = meshers.get(table) ?? new Mesher();
  meshers.set(table, mesher);
  mesher.learn(table.list.slice(mesher.lookCount));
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
