// The work behind the capture command. This file makes one gate file from the settings of options.ts.
// batch.ts does so for each row of a list, which list.ts reads and columns.ts turns into the same settings.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import type { BlockSource } from '../../core/blocks/block-source.ts';
import { overlaps } from '../../core/blocks/box.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { captureGate, type GateRequest } from '../../core/capture/capture-gate.ts';
import { AS_CLICKED, inferCapture } from '../../core/capture/infer/infer.ts';
import { gridSizeBetween } from '../../core/capture/scan/grid.ts';
import { FACING_STEPS } from '../../core/gate/facing.ts';
import { MAX_REACH } from '../../core/gate/fields.ts';
import { GATE_TYPE_LABELS } from '../../core/gate/gate-types.ts';
import { blockCount, closedBounds, type Gate } from '../../core/gate/gate.ts';
import { captureSchema } from '../../core/gate/scan.ts';
import { resolveDimension } from '../../main/blocks/dimensions.ts';
import type { Source } from '../../main/blocks/source.ts';
import { readGateFile, writeGateFile } from '../../main/library/gate-files.ts';
import { refuseWorldFile } from '../../main/storage/files.ts';
import { motionOf, type CaptureOptions } from './options.ts';

/** Gives a line that says what was written, and the warnings. */
export function captureToFile(
  source: Source,
  options: CaptureOptions,
  path: string,
): { gate: Gate; summary: string; warnings: string[] } {
  const { info } = source;
  const dimension = resolveDimension(info, options.dimension);
  const blocks = source.blocks(dimension);
  const { gate: fresh, warnings } = captureGate(blocks, {
    id: randomUUID(),
    name:
      options.name ??
      (basename(path)
        .replace(/(\.gate)?\.json$/i, '')
        .trim() ||
        'Gate'),
    ...scanOf(blocks, options),
    info,
    dimension,
    playback: options.playback,
    timing: { durationTicks: options.ticks, tickRate: options.tickRate },
    motion: motionOf(options),
  });
  if (info.kind === 'schematic' && !info.origin)
    warnings.push("The schematic stores no place in a world, so the gate's coordinates start at its corner.");

  const gate = inPlaceOf(gateAt(path), fresh, options);
  writeGateFile(path, gate);
  const { min, max } = closedBounds(gate);
  const what = `${GATE_TYPE_LABELS[gate.type].toLowerCase()}, facing ${gate.facing}`;
  const where = `${count(blockCount(gate), 'block')} from ${cellKey(min)} to ${cellKey(max)}`;
  return { gate, summary: `${path}: ${what}, ${where}`, warnings };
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

function gateAt(path: string): Gate | undefined {
  refuseWorldFile(path);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return undefined;
  try {
    return readGateFile(path);
  } catch (error) {
    throw new GatewrightError(`${messageOf(error)} It was left as it is. Choose another file.`);
  }
}

/**
 * The same gate captured again keeps its id and settings, so that a second upload is no duplicate.
 * How it moves follows from the options alone, so that one command always gives the same frames.
 */
function inPlaceOf(old: Gate | undefined, fresh: Gate, options: CaptureOptions): Gate {
  const isSame =
    old?.source.dimension === fresh.source.dimension && overlaps(closedBounds(old), closedBounds(fresh));
  const kept = isSame ? old : fresh;
  const { type, facing, source, timing, playback, leaves, surroundings } = fresh;
  const { place } = kept;
  return {
    ...kept,
    ...{ type, facing, source, timing, playback, leaves, surroundings },
    name: options.name ?? kept.name,
    place: {
      ...place,
      domain: options.domain ?? place.domain,
      district: options.district ?? place.district,
      street: options.street ?? place.street,
      structure: options.structure ?? place.structure,
    },
  };
}
