// A gate file for each answer of the finder. One bad gate does not stop the rest.
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import { count } from '../../core/base/text.ts';
import { cellKey } from '../../core/blocks/position.ts';
import type { FoundGate } from '../../core/capture/finder/find.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { captureWith, newOrKnown, sameGateIn } from '../../main/batch/capture-with.ts';
import type { CaptureOptions } from '../../main/batch/options.ts';
import type { Source } from '../../main/blocks/source.ts';
import { listGateFiles, pathForGate, readGateFile, writeGateFile } from '../../main/library/gate-files.ts';
import { fileError, makeFolder } from '../../main/storage/files.ts';
import { EXIT_FAILURE, printable, showProgress, warn } from '../io/output.ts';
import { summaryOf } from './capture-file.ts';

/** Gives each answer's file and a line about it, or nothing where it failed. */
export function captureFinds(
  source: Source,
  found: readonly FoundGate[],
  folder: string,
  options: CaptureOptions,
): ({ file: string; summary: string } | undefined)[] {
  const unclaimed = gatesIn(folder);
  const [filesBefore, taken] = [unclaimed.size, new Set(Array.from(unclaimed.keys(), ({ name }) => name))];

  const results = found.map(({ capture: { scan, pose }, type, facing, seed }, index) => {
    showProgress(`Capturing ${index + 1} of ${count(found.length, 'gate')}`);
    try {
      const { gate: fresh, warnings } = captureWith(source, { ...options, scan, pose, type, facing });
      const old = sameGateIn([...unclaimed.keys()], fresh);
      const { gate, hasLostMotion } = newOrKnown(old, fresh, options, taken);
      if (hasLostMotion) warnings.push('Its blocks have changed, so its motion was inferred again.');
      const file = old ? unclaimed.get(old)! : pathForGate(folder, gate);
      writeGateFile(file, gate);
      if (old) unclaimed.delete(old);
      taken.add(gate.name);
      showProgress('');
      for (const warning of warnings) warn(printable(`${file}: ${warning}`));
      return { file, summary: printable(summaryOf(file, gate)) };
    } catch (error) {
      showProgress('');
      console.error(printable(`The gate at ${cellKey(seed)}: ${messageOf(error)}`));
      process.exitCode = EXIT_FAILURE;
      return undefined;
    }
  });
  const [done, known] = [results.filter(Boolean).length, filesBefore - unclaimed.size];
  if (found.length > 0)
    console.error(
      `Captured ${done} of ${count(found.length, 'gate')}: ${done - known} new, ${known} already there.`,
    );
  return results;
}

/** With their files, which may have been renamed or sorted into folders. */
function gatesIn(folder: string): Map<Gate, string> {
  try {
    makeFolder(folder);
  } catch (error) {
    throw fileError('write', folder, error);
  }
  const gates = new Map<Gate, string>();
  for (const file of listGateFiles([folder])) {
    try {
      gates.set(readGateFile(file), file);
    } catch (error) {
      if (!(error instanceof GatewrightError)) throw error;
      warn(printable(`${error.message} It was left as it is.`));
    }
  }
  return gates;
}
