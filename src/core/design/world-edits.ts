// Changes to the world on a gate's behalf, and the gate's record of those that it relies on.
import { uniq } from 'es-toolkit';
import { GatewrightError } from '../base/errors.ts';
import { cellAt, isKnown, UNKNOWN_WORDS, type BlockSource } from '../blocks/block-source.ts';
import { AIR, type BlockState, type PlacedBlock, type WorldEdit } from '../blocks/block-state.ts';
import { CellMap } from '../blocks/cell-map.ts';
import { cellKey, compareCells } from '../blocks/position.ts';
import { isObstacle } from '../blocks/replaceable.ts';
import { frameAt } from '../frames/frame.ts';
import { filledFrame, type FilledBlock } from '../frames/rigging.ts';
import { sweepOf } from '../frames/sweep.ts';
import { PLAYBACK_NAMES, type Gate, type PlaybackName } from '../gate/gate.ts';
import { withoutHiding } from '../gate/outline.ts';
import { withoutRigging } from '../gate/rigging.ts';
import type { Pose } from '../gate/scan.ts';
import { copySurroundings, surroundingsSource } from '../gate/surroundings.ts';
import { isSameMaterial, standingOf, withoutGate } from './standing.ts';

/**
 * Clears every block that stands in the gate's way: in a world, or else in its stored surroundings. For a gate that
 * hides behind the wall, that is the slot that it would need `withoutHiding`.
 */
export function slotEdits(
  gate: Gate,
  world?: BlockSource,
  playback: PlaybackName = gate.playback,
): WorldEdit[] {
  const around = world ? withoutGate(gate, world) : surroundingsSource(gate.surroundings);
  const edits: WorldEdit[] = [];
  for (const { pos } of sweepOf(withoutHiding(gate), playback).path) {
    const from = cellAt(around, pos);
    if (isObstacle(from)) edits.push({ pos, from, to: AIR });
  }
  return edits.sort(byCell);
}

/** Takes the gate from however it stands in a world, and puts it there closed or open. */
export function poseEdits(gate: Gate, world: BlockSource, pose: Pose): WorldEdit[] {
  const tick = pose === 'open' ? gate.timing.durationTicks : 0;
  const own = CellMap.of(ownBlocksIn(gate, world), ({ pos }) => pos);
  const sheet = CellMap.of(frameAt(withoutRigging(gate), tick).blocks, ({ pos }) => pos);
  // Rigging gives way to this world's walls too, which a gate that has just been stamped does not know.
  const blocks = filledFrame(gate, tick).filter(
    ({ pos }) => sheet.at(pos) || own.at(pos) || !isObstacle(cellAt(world, pos)),
  );
  const wanted = CellMap.of(blocks, ({ pos }) => pos);
  const vacated = own.values().filter(({ pos }) => !wanted.at(pos));
  return editsToPlace(world, [...vacated.map(({ pos }) => ({ pos, state: AIR })), ...blocks]);
}

/** A block that somebody has put in place of one of the gate's is not the gate's to remove. */
function ownBlocksIn(gate: Gate, world: BlockSource): PlacedBlock[] {
  return standingOf(gate, world).blocks.filter(({ pos, state }) => isSameMaterial(cellAt(world, pos), state));
}

/** The edits that put these blocks in a world, leaving out those that are there already. */
export function editsToPlace(world: BlockSource, blocks: readonly FilledBlock[]): WorldEdit[] {
  return blocks
    .flatMap(({ pos, state: to, contents }) => {
      const from = cellAt(world, pos);
      if (!isKnown(from))
        throw new GatewrightError(`The gate cannot be placed: ${cellKey(pos)} is ${UNKNOWN_WORDS[from]}.`);
      const isThere =
        from === to && (!contents || contents.snbt === world.contentsAt?.(pos[0], pos[1], pos[2])?.snbt);
      return isThere ? [] : [{ pos, from, to, ...(contents && { contents }) }];
    })
    .sort(byCell);
}

/**
 * Records the edits that lie in the gate's path, and makes them in its stored surroundings. Others are ignored,
 * as are those that only move the gate itself. An edit that restores a cell takes it off the record.
 */
export function recordWorldEdits(gate: Gate, edits: readonly WorldEdit[]): Gate {
  const paths = uniq([gate, withoutHiding(gate)]).flatMap((each) =>
    PLAYBACK_NAMES.map((playback) => sweepOf(each, playback).path),
  );
  const poses = [0, gate.timing.durationTicks].map((tick) =>
    CellMap.of(frameAt(gate, tick).blocks, ({ pos }) => pos),
  );
  const around = surroundingsSource(gate.surroundings);
  const recorded = CellMap.of(gate.worldEdits, ({ pos }) => pos);
  let hasChanged = false;
  for (const { pos, from, to } of edits) {
    if (!recorded.at(pos) && !paths.some((path) => path.at(pos))) continue;
    const apartFromGate = (state: BlockState): BlockState =>
      poses.some((pose) => pose.at(pos)?.state === state) ? AIR : state;
    const stored = cellAt(around, pos);
    const earlier = recorded.at(pos);
    const original = earlier?.from ?? (isKnown(stored) ? stored : apartFromGate(from));
    // Putting back a wall of the gate's own material is a wall again, not the gate.
    const result = to === original ? to : apartFromGate(to);
    if (result === (earlier?.to ?? original)) continue;
    recorded.set(pos[0], pos[1], pos[2], { pos, from: original, to: result });
    hasChanged = true;
  }
  if (!hasChanged) return gate;

  const edited: BlockSource = { blockAt: (x, y, z) => recorded.get(x, y, z)?.to ?? around.blockAt(x, y, z) };
  return {
    ...gate,
    worldEdits: recorded
      .values()
      .filter(({ from, to }) => from !== to)
      .sort(byCell),
    surroundings: gate.surroundings && {
      ...gate.surroundings,
      ...copySurroundings(edited, gate.surroundings, []),
    },
  };
}

function byCell(a: WorldEdit, b: WorldEdit): number {
  return compareCells(a.pos, b.pos);
}
