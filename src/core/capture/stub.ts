// Builders show two or three rows of a raised portcullis. This makes up the rest of it, down to the floor.
import { cellAt, type BlockSource } from '../blocks/block-source.ts';
import type { PlacedBlock } from '../blocks/block-state.ts';
import { add, dot, DOWN, scale, UP, type BlockPos, type Vec3 } from '../blocks/position.ts';
import { isObstacle } from '../blocks/replaceable.ts';
import { isClear } from '../blocks/substance.ts';
import { spanAlong } from '../gate/extent.ts';
import { widthStep, type Facing } from '../gate/facing.ts';
import { Gateway, MAX_WIDENING } from './infer/gateway.ts';
import { upTo } from './infer/probe.ts';

/** From the bottom up. */
type Column = readonly PlacedBlock[];

/** Whether the blocks, lowered by `drop`, would leave the top of their gateway open. */
export function isStub(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  facing: Facing,
  drop: number,
): boolean {
  const gateway = gatewayOf(source, blocks, facing);
  const isOpenAbove = (column: Column): boolean =>
    gateway.isOpenAt(add(column.at(-1)!.pos, scale(DOWN, drop - 1)));
  const isStuck = ({ pos }: PlacedBlock): boolean =>
    pos[1] - drop < bottom && !isClear(cellAt(source, add(pos, scale(DOWN, drop))));
  const bottom = spanAlong(
    blocks.map(({ pos }) => pos),
    UP,
  ).min;
  return gateway.hasLintel() && (columnsOf(blocks).some(isOpenAbove) || blocks.some(isStuck));
}

/** The blocks lowered by `drop`, with their rows repeated up to where they hung, and out to the sides of an arch. */
export function extended(
  source: BlockSource,
  blocks: readonly PlacedBlock[],
  facing: Facing,
  drop: number,
): PlacedBlock[] {
  const columns = columnsOf(blocks);
  const bottom = Math.min(...columns.map((column) => column[0]!.pos[1]));
  // The rows that repeat lie above the teeth and below the curve of the arch.
  const lowestTop = Math.min(...columns.map((column) => column.at(-1)!.pos[1]));
  const toothless = Math.max(...columns.map((column) => column[0]!.pos[1]));
  const rowAt = (y: number): string =>
    columns.map((column) => column.find(({ pos }) => pos[1] === y)?.state.split('[')[0]).join();
  const hasOwnTeeth =
    lowestTop > bottom && !upTo(lowestTop - bottom).some((high) => rowAt(bottom + high) === rowAt(bottom));
  const first = Math.max(toothless, bottom + Number(hasOwnTeeth));
  const period = Math.max(1, lowestTop - first + 1);

  const fill = (column: Column, at: BlockPos, top: number): PlacedBlock[] => {
    const highest = column.at(-1)!;
    const floor = floorUnder(source, atHeight(at, Math.min(top + 1, column[0]!.pos[1])), bottom - drop);
    return upTo(top - floor).flatMap((high) => {
      const y = floor + high;
      const row = y + drop <= highest.pos[1] ? y + drop : first + ((y + drop - first + period) % period);
      // The top block marks how high the column shows, so it is never a hole.
      const block =
        column.find(({ pos }) => pos[1] === row) ?? (y === top || row > highest.pos[1] ? highest : undefined);
      return block ? [{ ...block, pos: atHeight(at, y) }] : [];
    });
  };
  const gateway = gatewayOf(source, blocks, facing);
  const own = columns.flatMap((column) => fill(column, column[0]!.pos, column.at(-1)!.pos[1]));
  const wings = [1, -1].flatMap((sign) => {
    const side = scale(widthStep(facing), sign);
    const edge = Math.max(...columns.map((column) => dot(column[0]!.pos, side)));
    return columns
      .filter((column) => dot(column[0]!.pos, side) > edge - dot(side, side))
      .flatMap((column) => {
        const tops = archTops(gateway, atHeight(column[0]!.pos, bottom - drop), side, drop);
        return tops.flatMap((top) => fill(column, top, top[1]));
      });
  });
  return [...own, ...wings];
}

export function gatewayOf(source: BlockSource, blocks: readonly PlacedBlock[], facing: Facing): Gateway {
  return new Gateway(
    source,
    blocks.map(({ pos }) => pos),
    facing,
  );
}

function columnsOf(blocks: readonly PlacedBlock[]): Column[] {
  const sorted = blocks.toSorted((a, b) => a.pos[1] - b.pos[1]);
  return [...Map.groupBy(sorted, ({ pos }) => `${pos[0]},${pos[2]}`).values()];
}

function atHeight(pos: BlockPos, y: number): BlockPos {
  return add(pos, [0, y - pos[1], 0]);
}

/** The height of what a column comes to rest on, which may be a rail or a carpet. It goes no lower than `lowest`. */
function floorUnder(source: BlockSource, from: BlockPos, lowest: number): number {
  let y = from[1] - 1;
  while (y >= lowest && isClear(cellAt(source, atHeight(from, y)))) y--;
  const lying = cellAt(source, atHeight(from, y + 1));
  return y + 1 < from[1] && isObstacle(lying) ? y + 1 : y;
}

/** The top cell of each column by which an arch is wider than the stub in its crown. None if no jamb ends them. */
function archTops(gateway: Gateway, foot: BlockPos, side: Vec3, drop: number): BlockPos[] {
  const tops: BlockPos[] = [];
  for (const far of upTo(MAX_WIDENING + 1)) {
    const base = add(foot, scale(side, far));
    let height = 0;
    while (height <= drop && gateway.isOpenAt(add(base, scale(UP, height)))) height++;
    if (height === 0) return tops;
    tops.push(add(base, scale(UP, Math.min(height, drop) - 1)));
  }
  return [];
}
