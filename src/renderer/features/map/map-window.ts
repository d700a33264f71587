// The part of the world that the map shows. Its x and z count from a block's corner, as the map's pixels do.
import type { ChunkPos } from '../../../core/blocks/chunk.ts';
import { TILE_SIZE } from '../../../core/map/tile.ts';

export interface MapWindow {
  /** The point in the middle. */
  readonly x: number;
  readonly z: number;
  /** Pixels for each block. */
  readonly zoom: number;
}

/** In pixels from the middle of the map. */
export interface MapPoint {
  readonly right: number;
  readonly down: number;
}

const ZOOMS = { least: 0.4, most: 12 };

export function placeAt({ x, z, zoom }: MapWindow, { right, down }: MapPoint): { x: number; z: number } {
  return { x: x + right / zoom, z: z + down / zoom };
}

export function panned(view: MapWindow, by: MapPoint): MapWindow {
  return { ...view, ...placeAt(view, by) };
}

/** The place under the point stays under it. */
export function zoomed(view: MapWindow, factor: number, { right, down }: MapPoint): MapWindow {
  const zoom = Math.min(ZOOMS.most, Math.max(ZOOMS.least, view.zoom * factor));
  return panned({ ...placeAt(view, { right, down }), zoom }, { right: -right, down: -down });
}

/** Nearest the middle first. */
export function regionsInView(view: MapWindow, corner: MapPoint): ChunkPos[] {
  const [first, last] = [placeAt(view, { right: -corner.right, down: -corner.down }), placeAt(view, corner)];
  const regions: ChunkPos[] = [];
  for (let z = Math.floor(first.z / TILE_SIZE); z * TILE_SIZE <= last.z; z++) {
    for (let x = Math.floor(first.x / TILE_SIZE); x * TILE_SIZE <= last.x; x++) regions.push({ x, z });
  }
  const distance = ({ x, z }: ChunkPos): number =>
    Math.hypot((x + 0.5) * TILE_SIZE - view.x, (z + 0.5) * TILE_SIZE - view.z);
  return regions.sort((a, b) => distance(a) - distance(b));
}
