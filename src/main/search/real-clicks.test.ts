// One click on gates that were never built to move. They are other people's work, and their labels are model-labelled.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { captureGate } from '../../core/capture/capture-gate.ts';
import { inferCapture } from '../../core/capture/infer/infer.ts';
import { checkGate } from '../../core/checks/check-gate.ts';
import { openSource } from '../sources/open-source.ts';

const FOLDER = resolve(import.meta.dirname, '../../../../shared/real-gates');
const LABELS = join(FOLDER, 'gates.json');

describe.skipIf(!existsSync(LABELS))("other builders' gates", () => {
  it('come out of one click with their blocks, type and pose, and pass the checks', () => {
    for (const { path, gates } of JSON.parse(readFileSync(LABELS, 'utf8')).files) {
      const world = gates.length > 0 && openSource(join(FOLDER, path)).blocks();
      for (const { what, click, cells, type, pose } of gates) {
        const { capture, scanned } = inferCapture(world, click);
        const { gate } = captureGate(world, { id: 'g', name: what, capture });
        expect({
          what,
          cells: scanned.blocks.map(({ pos }) => String(pos)).sort(),
          type: gate.type,
          isClosed: capture.pose === 'closed',
          faults: checkGate(gate).filter(
            ({ severity, rule }) => severity === 'error' || rule === 'gap' || rule === 'opening',
          ),
        }).toEqual({ what, cells: cells.map(String).sort(), type, isClosed: pose === 'closed', faults: [] });
      }
    }
  }, 30_000);
});
