// In which of its frames a gate fills each cell.
import { boxAround, contains, type Box } from '../blocks/box.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { blockPos } from '../blocks/position.ts';
import { drawInstant, reelOf, type Reel } from '../frames/reel.ts';
import type { Gate } from '../gate/gate.ts';
import type { Instant } from '../gate/timing.ts';

export class Stays {
  readonly bounds: Box;
  readonly #reel: Reel;
  /** For each cell, the first and last frame of each stay: [first, last, first, last, …]. */
  readonly #byCell: CellMap<number[]>;

  constructor(gate: Gate) {
    const cells = [gate.leaves[0]!.anchor];
    this.#reel = reelOf(gate);
    this.#byCell = new CellMap(cells[0]);
    this.#reel.frames.forEach((instant, frame) =>
      drawInstant(gate, gate.playback, instant, (x, y, z) => {
        const stays = this.#byCell.get(x, y, z);
        if (!stays) {
          this.#byCell.set(x, y, z, [frame, frame]);
          cells.push(blockPos(x, y, z));
        } else if (stays.at(-1)! >= frame - 1) stays[stays.length - 1] = frame;
        else stays.push(frame, frame);
      }),
    );
    this.bounds = boxAround(cells);
  }

  reaches(x: number, y: number, z: number): boolean {
    return this.#byCell.get(x, y, z) !== undefined;
  }

  /** Whether it fills a cell in any frame from one instant's to the other's. */
  has(x: number, y: number, z: number, from: Instant, to: Instant): boolean {
    const stays = contains(this.bounds, x, y, z) ? this.#byCell.get(x, y, z) : undefined;
    if (!stays) return false;
    const [first, last] = [this.#reel.numberAt(from), this.#reel.numberAt(to)];
    for (let at = 0; at < stays.length; at += 2)
      if (stays[at]! <= last && stays[at + 1]! >= first) return true;
    return false;
  }
}
