import type { SectionMesh } from '../../core/mesh/mesher.ts';
import type { ModelTable } from '../../core/mesh/model-table.ts';
import type { MeshRequest } from './mesh.worker.ts';

/** A thread that meshes one batch of padded sections at a time. */
export class MeshWorker {
  isBusy = false;
  readonly #worker = new Worker(new URL('./mesh.worker.ts', import.meta.url), { type: 'module' });
  #table: ModelTable | undefined;
  #modelsSent = 0;

  mesh(sections: Uint16Array[], table: ModelTable): Promise<SectionMesh[]> {
    const firstModel = table === this.#table ? this.#modelsSent : 0;
    [this.#table, this.#modelsSent, this.isBusy] = [table, table.list.length, true];
    const request: MeshRequest = { firstModel, models: table.list.slice(firstModel), sections };
    this.#worker.postMessage(
      request,
      sections.map(({ buffer }) => buffer),
    );
    return new Promise<SectionMesh[]>((resolve, reject) => {
      this.#worker.onmessage = ({ data }: MessageEvent<SectionMesh[]>) => resolve(data);
      this.#worker.onerror = ({ message }) => reject(new Error(`The terrain could not be drawn: ${message}`));
    }).finally(() => (this.isBusy = false));
  }
}
