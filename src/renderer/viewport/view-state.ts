// What the viewport shows, apart from the work itself.
import { once } from 'es-toolkit';
import { create } from 'zustand';
import type { PlacedBlock } from '../../core/blocks/block-state.ts';
import { CellMap } from '../../core/blocks/cell-map.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { NO_TERRAIN, type Terrain } from '../../core/mesh/terrain.ts';
import type { CameraMode } from './camera-rig.ts';
import { viewport } from './viewport.ts';

export interface ViewState {
  readonly cameraMode: CameraMode;
  /** The cut-away: the highest y that is drawn. */
  readonly ceiling: number;
  /** The terrain as drawn, with edits applied and the moving gate lifted out. */
  readonly terrain: Terrain;
  /** Gates that are drawn by themselves, and so are left out of the terrain. */
  readonly liftedGates: readonly Gate[];
  /** Blocks drawn over the terrain that the pointer can hit too. They are indexed only once it is over the view. */
  readonly looseBlocks: () => CellMap<PlacedBlock>;
  /** No terrain is drawn at all. */
  readonly isEmpty: boolean;
  readonly isReadingPacks: boolean;
  readonly isMeshing: boolean;
  readonly sectionsMeshed: number;
}

export const NO_LOOSE_BLOCKS = once(() => new CellMap<PlacedBlock>());

export const useView = create<ViewState>(() => ({
  cameraMode: 'orbit',
  ceiling: Infinity,
  terrain: NO_TERRAIN,
  liftedGates: [],
  looseBlocks: NO_LOOSE_BLOCKS,
  isEmpty: false,
  isReadingPacks: false,
  isMeshing: false,
  sectionsMeshed: 0,
}));

export function setCameraMode(cameraMode: CameraMode): void {
  viewport.rig.setMode(cameraMode);
  useView.setState({ cameraMode });
}

/** Just over the head of someone who stands where the camera looks. */
export function cutAwayHeight(): number {
  return Math.round(viewport.rig.pose.target[1]) + 3;
}

export function toggleCutAway(): void {
  useView.setState(({ ceiling }) => ({
    ceiling: ceiling === Infinity ? cutAwayHeight() : Infinity,
  }));
}
