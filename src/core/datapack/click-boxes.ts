// The game tells a pack of no click on a block, so invisible entities wrap the gate's blocks and follow its frames.
// They are only touched while all of its chunks are loaded, and are always all killed before any is made.
import { memoize, range, uniq } from 'es-toolkit';
import { sizeOf, type Box } from '../blocks/box.ts';
import { cellKey } from '../blocks/position.ts';
import { reelOf } from '../frames/reel.ts';
import type { Gate } from '../gate/gate.ts';
import type { Trigger } from '../gate/triggers.ts';
import { boxesOf } from './cell-boxes.ts';
import { differs, is, point, set, touching, when } from './commands.ts';
import { inDimension, inWorld, placeOfFrame, worldPathOf, type PackGate } from './pack-gate.ts';
import { instantNumber, instantsOf, scratch, STALE } from './scores.ts';

/** The game looks for what a player aims at only a few blocks from where each entity stands. */
const MAX_SIZE = 3;
/** They stand out of the blocks by this much, or the block would take the click. */
const MARGIN = 0.01;

export function clickOf({ triggers = [] }: Gate): Trigger | undefined {
  return triggers.find(({ kind }) => kind === 'click');
}

/** The command that runs `clicked` after a click, and keeps the entities in place. */
export function watchClicks(packed: PackGate, clicked: readonly string[]): string {
  const { gate, folder, scores } = packed;
  const { isLoaded, bounds } = worldPathOf(gate);
  const [found, near] = [scratch('found'), `@e[${boxesFor(gate)},${touching(bounds)}]`];
  const wrap = memoize((frame: number) => folder.share('click', summons(packed, frame)));
  const frames = instantsOf(gate).map((at) => [instantNumber(at), wrap(reelOf(gate).numberAt(at))] as const);
  const renew = folder.define('click/renew', [kill(gate), ...folder.lookUp(scores.shown, frames)]);
  const watch = folder.define('click/watch', [
    set(found, 0),
    when(`as ${near} on target`, set(found, 1)),
    // An entity remembers its last click, and a new one has had none.
    when(is(found, 1), folder.define('click/use', [...clicked, set(scores.boxes, STALE)])),
    `execute store result score ${found} if entity ${near}`,
    when(differs(found, scores.boxes), renew),
  ]);
  return when([inDimension(gate), ...isLoaded], watch);
}

/** For a gate that took clicks in an earlier export. */
export function clearOldBoxes({ gate, folder, scores }: PackGate, where: readonly string[]): string[] {
  if (clickOf(gate)) return [];
  const clear = folder.define('click/clear', [kill(gate), `scoreboard players reset ${scores.boxes}`]);
  return [when([is(scores.boxes, STALE), ...where], clear)];
}

function boxesFor({ id }: Gate): string {
  return `type=minecraft:interaction,tag=gatewright.${id}`;
}

function kill(gate: Gate): string {
  return `kill @e[${boxesFor(gate)}]`;
}

function summons({ gate, scores }: PackGate, frame: number): string[] {
  // A button on the gate must still be in reach.
  const switches = new Set(
    gate.triggers!.flatMap((trigger) => ('pos' in trigger ? [cellKey(inWorld(gate, trigger.pos))] : [])),
  );
  const cells = placeOfFrame(gate, frame).filter((pos) => !switches.has(cellKey(pos)));
  const commands = boxesOf(cells).flatMap((box) => tiles(gate, box));
  return [...commands, set(scores.boxes, commands.length)];
}

/** An entity has a square base, so the last of a row may overlap the one before. */
function tiles({ id }: Gate, box: Box): string[] {
  const size = sizeOf(box);
  const [width, height] = [Math.min(size[0], size[2], MAX_SIZE), Math.min(size[1], MAX_SIZE)];
  const starts = (axis: 0 | 1 | 2, step: number): number[] =>
    uniq(range(0, size[axis], step).map((start) => box.min[axis] + Math.min(start, size[axis] - step)));
  const data = `{Tags:["gatewright","gatewright.${id}"],width:${width + 2 * MARGIN}f,height:${height + 2 * MARGIN}f,response:1b}`;
  return starts(0, width).flatMap((x) =>
    starts(2, width).flatMap((z) =>
      starts(1, height).map(
        (y) => `summon minecraft:interaction ${point([x + width / 2, y - MARGIN, z + width / 2])} ${data}`,
      ),
    ),
  );
}
