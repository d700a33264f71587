import { isKnown } from '../blocks/block-source.ts';
import { AIR, nameOf } from '../blocks/block-state.ts';
import { boxAround, overlaps } from '../blocks/box.ts';
import type { SectionCells } from '../blocks/chunk.ts';
import { add, cellKey, scale } from '../blocks/position.ts';
import { frameAt } from '../frames/frame.ts';
import type { Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { cellInTerrain, copySection, type Terrain } from './terrain.ts';

/** The land with a gate lifted out of it, so that the gate can be drawn moving in its place. */
export function withoutGate(terrain: Terrain, gate: Gate): Terrain {
  const { leaves, surroundings } = gate;
  const blocks = leaves.flatMap(placedBlocks);
  const closedCells = new Set(blocks.map(({ pos }) => cellKey(pos)));
  const materials = new Set(
    [...blocks, ...leaves.flatMap(({ openBlocks }) => openBlocks ?? [])].map(({ state }) => nameOf(state)),
  );
  const stored = surroundingsSource(surroundings);
  // Where a gate was captured open, its cells are those that its surroundings hold as air. They stay so when the hinge moves.
  const standsOpen = leaves.some(({ capture }) => capture?.pose === 'open');
  // Its open pose may have been written into the world since.
  const open = frameAt(gate, gate.timing.durationTicks).blocks;
  const openCells = new Set(open.map(({ pos }) => cellKey(pos)));
  const reach =
    standsOpen && surroundings ? surroundings : boxAround([...blocks, ...open].map(({ pos }) => pos));
  const isOwn = (x: number, y: number, z: number): boolean => {
    const key = cellKey([x, y, z]);
    if (!standsOpen && closedCells.has(key)) return true;
    return (standsOpen || openCells.has(key)) && stored.blockAt(x, y, z) === AIR;
  };

  const lifted = new WeakMap<SectionCells, SectionCells>();
  return {
    columns: () => terrain.columns(),
    sectionAt(...at) {
      const section = terrain.sectionAt(...at);
      const min = scale(at, 16);
      if (!section.indices || !overlaps(reach, { min, max: add(min, [15, 15, 15]) })) return section;
      if (!lifted.has(section)) {
        const blockAt = (x: number, y: number, z: number): ReturnType<typeof cellInTerrain> => {
          const cell = cellInTerrain(terrain, x, y, z);
          if (!isKnown(cell) || !materials.has(nameOf(cell))) return cell;
          return isOwn(x, y, z) ? AIR : cell;
        };
        lifted.set(section, copySection({ blockAt }, at));
      }
      return lifted.get(section)!;
    },
  };
}
