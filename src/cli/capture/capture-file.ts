// The work behind the capture command and `find --capture`. This file makes one gate file, batch.ts one for each row
// of a list, and finds.ts one for each answer of the finder. The capturing itself is in main/batch.
import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import { overlaps } from '../../core/blocks/box.ts';
import { cellKey } from '../../core/blocks/position.ts';
import { GATE_TYPE_LABELS } from '../../core/gate/gate-types.ts';
import { blockCount, closedBounds, type Gate } from '../../core/gate/gate.ts';
import { captureWith, inPlaceOf } from '../../main/batch/capture-with.ts';
import type { CaptureOptions } from '../../main/batch/options.ts';
import type { Source } from '../../main/blocks/source.ts';
import { readGateFile, writeGateFile } from '../../main/library/gate-files.ts';
import { refuseWorldFile } from '../../main/storage/files.ts';

/** Gives a line that says what was written, and the warnings. */
export function captureToFile(
  source: Source,
  options: CaptureOptions,
  path: string,
): { summary: string; warnings: string[] } {
  const { gate: fresh, warnings } = captureWith(source, options);
  const old = gateAt(path);
  const isSame =
    old?.source.dimension === fresh.source.dimension && overlaps(closedBounds(old), closedBounds(fresh));
  const name =
    basename(path)
      .replace(/(\.gate)?\.json$/i, '')
      .trim() || fresh.name;
  const gate = inPlaceOf(isSame ? old : { ...fresh, name }, fresh, options);
  writeGateFile(path, gate);
  return { summary: summaryOf(path, gate), warnings };
}

export function summaryOf(path: string, gate: Gate): string {
  const { min, max } = closedBounds(gate);
  const what = `${GATE_TYPE_LABELS[gate.type].toLowerCase()}, facing ${gate.facing}`;
  return `${path}: ${what}, ${count(blockCount(gate), 'block')} from ${cellKey(min)} to ${cellKey(max)}`;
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
