import { create } from 'zustand';
import { LookTable } from '../../core/mesh/look-table.ts';
import type { Looks } from '../../core/mesh/look.ts';
import { ownLooks } from '../../core/mesh/own-looks.ts';
import { setTextures } from './block-materials.ts';

function tableFor(looks: Looks): LookTable {
  setTextures(looks.textures);
  return new LookTable(looks);
}

export const useLooks = create<{ readonly table: LookTable }>(() => ({ table: tableFor(ownLooks()) }));

/** Everything in the scene is meshed again. */
export function setLooks(looks: Looks): void {
  useLooks.setState({ table: tableFor(looks) });
}
