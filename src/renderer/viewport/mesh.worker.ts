import type { Look } from '../../core/mesh/look.ts';
import { Mesher } from '../../core/mesh/mesher.ts';

export interface MeshRequest {
  /** The id of the first of `looks`. At 0, a new table begins. */
  readonly firstLook: number;
  readonly looks: readonly Look[];
  readonly sections: readonly Uint16Array[];
}

let mesher = new Mesher();

self.onmessage = ({ data: { firstLook, looks, sections } }: MessageEvent<MeshRequest>): void => {
  if (firstLook === 0) mesher = new Mesher();
  mesher.learn(looks);
  const meshes = sections.map((ids) => mesher.mesh(ids));
  const transfer = meshes
    .flatMap(({ solid, translucent }) => [solid, translucent])
    .flatMap((data) => (data ? [data.places.buffer, data.uvs.buffer, data.colours.buffer] : []));
  self.postMessage(meshes, { transfer });
};
