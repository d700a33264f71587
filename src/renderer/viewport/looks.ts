import { create } from 'zustand';
import { LookTable } from '../../core/mesh/look-table.ts';
import type { Looks, TextureSet } from '../../core/mesh/look.ts';
import { ownLooks } from '../../core/mesh/own-looks.ts';
import { setTextures } from './block-materials.ts';

interface LooksState {
  readonly table: LookTable;
  readonly textures: TextureSet;
}

function stateFor(looks: Looks): LooksState {
  setTextures(looks.textures);
  return { table: new LookTable(looks), textures: looks.textures };
}

export const useLooks = create(() => stateFor(ownLooks()));

/** Everything in the scene is meshed again. */
export function setLooks(looks: Looks): void {
  useLooks.setState(stateFor(looks));
}
