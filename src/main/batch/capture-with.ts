// Capturing with no window. This file makes one gate from the options of options.ts. batch-list.ts gives those for
// each row of a list, which list.ts reads and columns.ts understands, and to-library.ts saves a list's gates.
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isNotNil, maxBy } from 'es-toolkit';
import { GatewrightError } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import type { BlockSource } from '../../core/blocks/block-source.ts';
import { overlaps } from '../../core/blocks/box.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { isSameWorld } from '../../core/blocks/world-identity.ts';
import { captureGate, type GateRequest } from '../../core/capture/capture-gate.ts';
import { AS_CLICKED, inferCapture } from '../../core/capture/infer/infer.ts';
import { suggestedName } from '../../core/capture/names.ts';
import { gridSizeBetween } from '../../core/capture/scan/grid.ts';
import type { Overlay } from '../../core/edit/overlay.ts';
import { FACING_STEPS } from '../../core/gate/facing.ts';
import { MAX_REACH } from '../../core/gate/fields.ts';
import { blockCount, closedBounds, type Gate } from '../../core/gate/gate.ts';
import { placedBlocks } from '../../core/gate/leaf.ts';
import { captureSchema } from '../../core/gate/scan.ts';
import { resolveDimension } from '../blocks/dimensions.ts';
import type { Source } from '../blocks/source.ts';
import { motionOf, timingOf, type CaptureOptions } from './options.ts';
import { withSettings } from './setting-columns.ts';

/** The blocks and their motion. `inPlaceOf` adds the rest of the options. */
export function captureWith(
  source: Source,
  options: CaptureOptions,
  edits?: Overlay,
): { gate: Gate; warnings: string[] } {
  const { info } = source;
  const dimension = resolveDimension(info, options.dimension);
  const stored = source.blocks(dimension);
  const blocks = edits?.over(stored) ?? stored;
  const { gate, warnings } = captureGate(blocks, {
    id: randomUUID(),
    name: 'Gate',
    ...scanOf(blocks, options),
    info,
    dimension,
    playback: options.playback,
    timing: timingOf(options),
    motion: motionOf(options),
  });
  if (info.kind === 'schematic' && !info.origin)
    warnings.push("The schematic stores no place in a world, so the gate's coordinates start at its corner.");
  if (options.blockCount !== undefined && options.blockCount !== blockCount(gate))
    warnings.push(`It has ${count(blockCount(gate), 'block')}, but the list says ${options.blockCount}.`);
  return { gate, warnings };
}

function scanOf(
  blocks: BlockSource,
  options: CaptureOptions,
): Pick<GateRequest, 'capture' | 'type' | 'facing'> {
  const { click, seed, anchor, ref1, ref2, only, except, type, facing, pose } = options;
  if (options.scan)
    return { capture: captureSchema.parse({ scan: options.scan, pose, ...AS_CLICKED }), type, facing };
  if (click) {
    const { capture } = inferCapture(blocks, click);
    return { capture: { ...capture, pose: pose ?? capture.pose }, type, facing };
  }
  if (anchor && ref1 && ref2) {
    const size = options.size ?? gridSizeBetween({ anchor, ref1, ref2 });
    if (Math.max(...size) > MAX_REACH)
      throw new GatewrightError(`The grid is more than ${count(MAX_REACH, 'block')} across.`);
    const scan = { mode: 'grid', anchor, ref1, ref2, size, only, except };
    return { capture: captureSchema.parse({ scan, pose }), type, facing };
  }
  const { maxBlocks, maxRadius, plane, diagonal } = options;
  const standsAcrossFacing = plane && facing && type && type !== 'TRAP' && pose !== 'open';
  const normal = standsAcrossFacing ? FACING_STEPS[facing] : undefined;
  const scan = { mode: 'flood', seeds: seed, maxBlocks, maxRadius, plane, normal, diagonal, only, except };
  return { capture: captureSchema.parse({ scan, pose }), type, facing };
}

/** Of some gates, the one that a capture is the same as. Boxes alone would mix up neighbours on a 45° wall. */
export function sameGateIn(gates: readonly Gate[], fresh: Gate): Gate | undefined {
  const cellsOf = ({ leaves }: Gate): string[] => leaves.flatMap(placedBlocks).map(({ pos }) => cellKey(pos));
  const [cells, bounds] = [new Set(cellsOf(fresh)), closedBounds(fresh)];
  const likeness = (gate: Gate): number =>
    cellsOf(gate).filter((cell) => cells.has(cell)).length / Math.max(cells.size, blockCount(gate));
  const near = gates.filter(
    (gate) => isSameWorld(gate.source, fresh.source) && overlaps(closedBounds(gate), bounds),
  );
  const best = maxBy(near, likeness);
  return best && likeness(best) > 0 ? best : undefined;
}

/**
 * The same gate captured again keeps its id and settings, so that a second upload is no duplicate.
 * How it moves follows from the options alone, so that one command always gives the same frames.
 */
export function inPlaceOf(kept: Gate, fresh: Gate, options: CaptureOptions): Gate {
  const { type, facing, source, timing, playback, leaves, surroundings } = fresh;
  const { place } = kept;
  return {
    ...kept,
    ...{ type, facing, source, timing, playback, leaves, surroundings },
    name: options.name ?? kept.name,
    description: options.description ?? kept.description,
    settings: withSettings(kept.settings, options.settings ?? []),
    place: {
      ...place,
      domain: options.domain ?? place.domain,
      district: options.district ?? place.district,
      street: options.street ?? place.street,
      structure: options.structure ?? place.structure,
    },
  };
}

/** For one of many gates. A new one gets a name that is not taken, and a known one says whether it lost its motion. */
export function newOrKnown(
  old: Gate | undefined,
  fresh: Gate,
  options: CaptureOptions,
  taken: ReadonlySet<string>,
): { gate: Gate; hasLostMotion: boolean } {
  const design = old && keepsDesign(old, fresh, options) ? old : fresh;
  const gate = inPlaceOf(old ?? { ...fresh, name: suggestedName(fresh.type, taken) }, design, options);
  return { gate, hasLostMotion: old !== undefined && design === fresh };
}

/** While its blocks are the same and no option says how it moves, a known gate keeps the motion that it has been given since. */
function keepsDesign(old: Gate, fresh: Gate, options: CaptureOptions): boolean {
  const isAsked = [options.playback, ...Object.values({ ...motionOf(options), ...timingOf(options) })].some(
    isNotNil,
  );
  return (
    !isAsked &&
    (options.type ?? old.type) === old.type &&
    (options.facing ?? old.facing) === old.facing &&
    isDeepStrictEqual(blocksOf(old), blocksOf(fresh))
  );
}

function blocksOf({ leaves }: Gate): Set<string> {
  return new Set(leaves.flatMap(placedBlocks).map(({ pos, state }) => `${cellKey(pos)} ${state}`));
}
