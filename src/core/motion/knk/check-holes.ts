// The plugin turns most swings block by block, which opens gaps and merges blocks.
import { count } from '../../base/text.ts';
import { boxAround, cellsOf, volumeOf } from '../../blocks/box.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { add, blockPos, subtract, type BlockPos, type Vec3 } from '../../blocks/position.ts';
import { AXIS_STEPS } from '../../blocks/turn.ts';
import { leafName } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import { withinExtentOf } from '../../gate/extent.ts';
import { originOf, type Gate, type TickRange } from '../../gate/gate.ts';
import { drawnBlocks } from '../leaf-player.ts';
import type { PlayedGate } from '../playback.ts';
import type { KnkDoor } from './door.ts';
import { angleAt, hingeOf, loadDoor, type LoadedDoor } from './loaded-door.ts';
import { whyNotKeyframed } from './plank.ts';
import { knkRotation } from './rotation.ts';

/** Gaps come and go over many degrees, so a dozen frames find them. */
const FRAMES_SEARCHED = 12;

/** Of the box around a leaf, each cell of which may be a window. */
const MAX_SEARCHED_VOLUME = 128 ** 3;

interface Flaw {
  readonly leaf: number;
  readonly ticks: TickRange;
  readonly gaps: readonly BlockPos[];
  readonly shown: number;
  readonly merged: number;
}

export function* checkHoles(played: PlayedGate, doors: readonly KnkDoor[]): Iterable<Report> {
  const { gate, players } = played;
  const [worst] = doors
    .flatMap((sent, leaf) =>
      sent.body.motionType === 'ROTATION' ? flawsOf(played, loadDoor(sent), leaf) : [],
    )
    .sort((a, b) => b.gaps.length - a.gaps.length || b.merged - a.merged);
  if (!worst) return;
  const { leaf, ticks, gaps, shown, merged } = worst;
  const where = `On tick ${ticks.first} ${leafName(gate, leaf)}`;
  if (gaps.length > 0) {
    const message = `${where} has ${count(gaps.length, 'hole')}, since the server turns it block by block.`;
    yield { severity: 'warning', message, key: 'gaps', cells: gaps, ticks };
  } else if (merged > 0) {
    yield {
      severity: 'warning',
      message: `${where} shows ${shown} of its ${shown + merged} blocks, since the server turns it block by block.`,
      key: 'merges',
      cells: drawnBlocks(players[leaf]!, ticks.first).map(({ pos }) => pos),
      ticks,
    };
  }
}

function flawsOf(played: PlayedGate, door: LoadedDoor, leaf: number): Flaw[] {
  const { gate, sweep } = played;
  if (!whyNotKeyframed(door)) return [];
  const windows = windowsOf(gate, door);
  const moving = sweep.stages.slice(1, door.opened.length > 0 ? -1 : undefined);
  const stride = Math.ceil(moving.length / FRAMES_SEARCHED);
  return moving.map(({ first, last, counts }, index) => ({
    leaf,
    ticks: { first, last },
    gaps:
      windows && (moving.length - 1 - index) % stride === 0 ? gapsAt(played, door, leaf, first, windows) : [],
    shown: counts[leaf]!,
    merged: door.closed.length - counts[leaf]!,
  }));
}

/** The cells that the designer left empty within the closed leaf, unless it is too large to search. */
function windowsOf({ facing }: Gate, { closed }: LoadedDoor): Vec3[] | undefined {
  const cells = closed.map(({ at }) => blockPos(...at));
  const box = boxAround(cells);
  if (volumeOf(box) > MAX_SEARCHED_VOLUME) return undefined;
  const [filled, isInside] = [CellMap.of(cells, (at) => at), withinExtentOf(cells, facing)];
  return [...cellsOf(box)].filter((at) => isInside(at) && !filled.at(at));
}

/** Empty cells between two blocks, other than where a window lands. */
function gapsAt(
  { gate, players }: PlayedGate,
  door: LoadedDoor,
  leaf: number,
  tick: number,
  windows: readonly Vec3[],
): BlockPos[] {
  const cells = drawnBlocks(players[leaf]!, tick).map(({ pos }) => pos);
  const filled = CellMap.of(cells, (pos) => pos);
  const rotate = knkRotation(hingeOf(door), angleAt(door, tick));
  const meant = CellMap.of(windows, (at) => {
    const [x, y, z] = add(door.anchor, rotate(at));
    return subtract([Math.floor(x), Math.floor(y), Math.floor(z)], originOf(gate));
  });
  const gaps = new CellMap<BlockPos>(cells[0]);
  for (const pos of cells) {
    for (const step of Object.values(AXIS_STEPS)) {
      const gap = add(pos, step);
      if (!filled.at(gap) && filled.at(add(gap, step)) && !meant.at(gap))
        gaps.set(gap[0], gap[1], gap[2], gap);
    }
  }
  return gaps.values();
}
