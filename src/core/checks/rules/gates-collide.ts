import { boxAround, overlaps, type Box } from '../../blocks/box.ts';
import { add, subtract } from '../../blocks/position.ts';
import { originOf, type Gate, type Playback } from '../../gate/gate.ts';
import { CellMap } from '../../motion/cell-map.ts';
import { perGate } from '../../motion/players.ts';
import { sweepOf, type SweptCell } from '../../motion/sweep.ts';
import { count } from '../../text.ts';
import { atSweptCells } from '../describe.ts';
import type { Report } from '../finding.ts';
import { mayCollide } from '../neighbours.ts';
import type { Scene } from '../scene.ts';

/** Kept, so that checking a hundred gates against each other sweeps each of them once. */
const sweptBounds = perGate((gate: Gate, playback: Playback): Box => {
  const { min, max } = boxAround(sweepOf(gate, playback).cells.map(({ pos }) => pos));
  return { min: add(min, originOf(gate)), max: add(max, originOf(gate)) };
});

export function* gatesCollide({ gate, playback, neighbours, sweep }: Scene): Iterable<Report> {
  for (const other of neighbours) {
    if (!mayCollide(gate, other)) continue;
    // Gates that share a world share its server, and so its playback.
    if (!overlaps(sweptBounds(gate, playback), sweptBounds(other, playback))) continue;
    const shift = subtract(originOf(other), originOf(gate));
    const theirs = CellMap.of(sweepOf(other, playback).cells, ({ pos }) => add(pos, shift));
    const shared = sweep.cells.filter(({ pos }) => theirs.at(pos));
    if (shared.length === 0) continue;

    const isCertain = shared.some((cell) => restsIn(gate, cell) || restsIn(other, theirs.at(cell.pos)!));
    const where = atSweptCells(shared);
    yield {
      severity: isCertain ? 'error' : 'warning',
      message:
        `The gate shares ${count(shared.length, 'cell')} with "${other.name}", so ` +
        (isCertain
          ? 'one of them can stand in the way of the other.'
          : 'they collide if they move together.'),
      ...where,
      key: `${other.id}:${where.key}`,
    };
  }
}

function restsIn({ timing }: Gate, { first, last }: SweptCell): boolean {
  return first === 0 || last === timing.durationTicks;
}
