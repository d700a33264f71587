import type { Cell } from '../blocks/block-source.ts';
import { AIR } from '../blocks/block-state.ts';
import { NO_MODEL, type BlockModel, type ModelSet } from './model.ts';

export const AIR_ID = 0;
/** The layer just above the cut-away. It is not drawn, but it shades the cut face below it. */
export const CUT_ID = 1;

/** Numbers each cell that has been seen, so that the mesher works on typed arrays. */
export class ModelTable {
  readonly models: ModelSet;
  /** By id. It only grows, so a worker is sent just the part that it lacks. */
  readonly list: BlockModel[] = [];
  readonly #ids = new Map<Cell, number>();

  constructor(models: ModelSet) {
    this.models = models;
    this.idOf(AIR);
    this.list[CUT_ID] = NO_MODEL;
  }

  idOf(cell: Cell): number {
    let id = this.#ids.get(cell);
    if (id === undefined) this.#ids.set(cell, (id = this.list.push(this.models.modelOf(cell)) - 1));
    return id;
  }

  modelOf(cell: Cell): BlockModel {
    return this.list[this.idOf(cell)]!;
  }
}
