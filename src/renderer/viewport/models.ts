import { create } from 'zustand';
import { ModelTable } from '../../core/mesh/model-table.ts';
import type { ModelSet, TextureSet } from '../../core/mesh/model.ts';
import { ownModels } from '../../core/mesh/own-models.ts';
import { setTextures } from './block-materials.ts';

interface ModelsState {
  readonly table: ModelTable;
  readonly textures: TextureSet;
}

function stateFor(models: ModelSet): ModelsState {
  return { table: new ModelTable(models), textures: models.textures };
}

export const useModels = create(() => stateFor(ownModels()));

/** Everything in the scene is meshed again. */
export function setModels(models: ModelSet): void {
  setTextures(models.textures);
  useModels.setState(stateFor(models));
}
