import { Mesher } from '../../core/mesh/mesher.ts';
import type { BlockModel } from '../../core/mesh/model.ts';

export interface MeshRequest {
  /** The id of the first of `models`. At 0, a new table begins. */
  readonly firstModel: number;
  readonly models: readonly BlockModel[];
  readonly sections: readonly Uint16Array[];
}

let mesher = new Mesher();

self.onmessage = ({ data: { firstModel, models, sections } }: MessageEvent<MeshRequest>): void => {
  if (firstModel === 0) mesher = new Mesher();
  mesher.learn(models);
  const meshes = sections.map((ids) => mesher.mesh(ids));
  const transfer = meshes
    .flatMap(({ solid, translucent }) => [solid, translucent])
    .flatMap((data) => (data ? [data.places.buffer, data.uvs.buffer, data.colours.buffer] : []));
  self.postMessage(meshes, { transfer });
};
