// A blocky person, as tall and as wide as a player's box. It faces south, with its feet at the origin.
import { BoxGeometry, Color, Group, Mesh, MeshBasicMaterial } from 'three';
import type { Vec3 } from '../../../core/blocks/position.ts';

const [SKIN, HAIR, CLOTH, STEEL] = [0xe0ac82, 0x4a3222, 0x3a3f4b, 0xb9c0c9];
/** In the order of a box's faces: east, west, up, down, south, north. */
const SHADES = [0.68, 0.68, 1, 0.5, 0.88, 0.8];

const materials = new Map<number, MeshBasicMaterial[]>();

function part(colour: number, size: Vec3, centre: Vec3): Mesh {
  if (!materials.has(colour))
    materials.set(
      colour,
      SHADES.map((shade) => new MeshBasicMaterial({ color: new Color(colour).multiplyScalar(shade) })),
    );
  const mesh = new Mesh(new BoxGeometry(...size), materials.get(colour));
  mesh.position.set(...centre);
  return mesh;
}

export function createFigure(tunic: number, isGuard: boolean): Group {
  const figure = new Group().add(
    part(tunic, [0.44, 0.68, 0.24], [0, 1.02, 0]),
    part(SKIN, [0.42, 0.36, 0.42], [0, 1.54, 0]),
    part(isGuard ? STEEL : HAIR, [0.46, 0.14, 0.46], [0, 1.73, 0]),
    part(isGuard ? STEEL : HAIR, [0.46, 0.28, 0.14], [0, 1.52, -0.16]),
  );
  for (const side of [-1, 1]) {
    figure.add(
      part(CLOTH, [0.2, 0.68, 0.22], [side * 0.11, 0.34, 0]),
      part(tunic, [0.14, 0.4, 0.2], [side * 0.3, 1.16, 0]),
      part(SKIN, [0.14, 0.24, 0.18], [side * 0.3, 0.84, 0]),
      part(HAIR, [0.07, 0.07, 0.02], [side * 0.1, 1.56, 0.21]),
    );
  }
  if (isGuard)
    figure.add(
      part(HAIR, [0.05, 2, 0.05], [-0.3, 1, 0.16]),
      part(STEEL, [0.1, 0.26, 0.05], [-0.3, 2.1, 0.16]),
    );
  return figure;
}
