import type { LookTable } from '../../core/mesh/look-table.ts';
import type { SectionMesh } from '../../core/mesh/mesher.ts';
import type { MeshRequest } from './mesh.worker.ts';

/** A thread that meshes one batch of padded sections at a time. */
export class MeshWorker {
  isBusy = false;
  readonly #worker = new Worker(new URL('./mesh.worker.ts', import.meta.url), { type: 'module' });
  #table: LookTable | undefined;
  #looksSent = 0;

  mesh(sections: Uint16Array[], table: LookTable): Promise<SectionMesh[]> {
    const firstLook = table === this.#table ? this.#looksSent : 0;
    [this.#table, this.#looksSent, this.isBusy] = [table, table.list.length, true];
    const request: MeshRequest = { firstLook, looks: table.list.slice(firstLook), sections };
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
