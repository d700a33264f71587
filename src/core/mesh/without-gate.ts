// Lifts gates out of the terrain, so that they can be drawn moving in their place.
import type { Cell } from '../blocks/block-source.ts';
import { AIR } from '../blocks/block-state.ts';
import { boxAroundAll, contains, moveBox } from '../blocks/box.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { sectionOf, type SectionCells } from '../blocks/chunk.ts';
import { scale, type Vec3 } from '../blocks/position.ts';
import { gateMaterialTest, ownCellTest } from '../design/standing.ts';
import { posOfCell } from '../edit/overlay.ts';
import { rangeOf } from '../findings/neighbours.ts';
import { originOf, type Gate } from '../gate/gate.ts';
import { cellInTerrain, type Terrain } from './terrain.ts';

/** Takes the section at x, y, z, counted in sections, and gives it back without one gate. */
type Lifter = (section: SectionCells, x: number, y: number, z: number) => SectionCells;

/** How a gate stands, which holds for as long as the sections that it was read from are the terrain's. */
interface Reading {
  readonly sections: readonly { readonly at: Vec3; readonly section: SectionCells }[];
  readonly isOwn: (x: number, y: number, z: number) => boolean;
  readonly lifted: WeakMap<SectionCells, SectionCells>;
}

/** It reads no block until a section near a gate is asked for, and reads again when chunks there load or change. */
export function withoutGates(terrain: Terrain, gates: readonly Gate[]): Terrain {
  const lifters = gates.map((gate) => lifterOf(terrain, gate));
  return {
    columns: () => terrain.columns(),
    sectionAt(x, y, z) {
      let section = terrain.sectionAt(x, y, z);
      for (const lift of lifters) section = lift(section, x, y, z);
      return section;
    },
  };
}

function lifterOf(terrain: Terrain, gate: Gate): Lifter {
  const range = moveBox(rangeOf(gate), scale(originOf(gate), -1));
  const { min, max } = boxAroundAll([range, gate.surroundings ?? range]);
  const near = { min: sectionOf(min), max: sectionOf(max) };
  const isMaterial = gateMaterialTest(gate);
  let reading: Reading | undefined;
  return (section, x, y, z) => {
    if (!section.indices || !contains(near, x, y, z) || !section.palette.some(isMaterial)) return section;
    if (!reading?.sections.every((each) => terrain.sectionAt(...each.at) === each.section))
      reading = read(terrain, gate);
    const { isOwn, lifted } = reading;
    // A block that somebody has put in place of one of the gate's stays in view.
    if (!lifted.has(section)) lifted.set(section, emptied(section, [x, y, z], isMaterial, isOwn));
    return lifted.get(section)!;
  };
}

function read(terrain: Terrain, gate: Gate): Reading {
  const sections = new CellMap<Reading['sections'][number]>();
  const noting: Terrain = {
    ...terrain,
    sectionAt(x, y, z) {
      const section = terrain.sectionAt(x, y, z);
      if (sections.get(x, y, z)?.section !== section) sections.set(x, y, z, { at: [x, y, z], section });
      return section;
    },
  };
  const isOwn = ownCellTest(gate, { blockAt: (x, y, z) => cellInTerrain(noting, x, y, z) });
  return { sections: sections.values(), isOwn, lifted: new WeakMap() };
}

/** Gives the same section if no cell passes both tests, so that it is not meshed again. */
function emptied(
  section: SectionCells,
  at: Vec3,
  isMaterial: (cell: Cell) => boolean,
  isOwn: Reading['isOwn'],
): SectionCells {
  const air = section.palette.length;
  const materials = section.palette.map(isMaterial);
  const indices = new Uint16Array(section.indices!).map((entry, cell) => {
    if (!materials[entry]) return entry;
    const [x, y, z] = posOfCell(at, cell);
    return isOwn(x, y, z) ? air : entry;
  });
  return indices.includes(air) ? { palette: [...section.palette, AIR], indices } : section;
}
