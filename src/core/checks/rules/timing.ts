import { count } from '../../text.ts';
import type { Report } from '../finding.ts';
import type { Scene } from '../scene.ts';

export function* timing({ gate }: Scene): Iterable<Report> {
  const { durationTicks, tickRate } = gate.timing;
  if (tickRate === 1 || tickRate < durationTicks) return;
  yield {
    severity: 'warning',
    message: `Blocks move every ${count(tickRate, 'tick')} and the motion lasts ${durationTicks}, so the gate jumps from closed to open.`,
    fixes: [
      {
        kind: 'gate',
        label: 'Move on every tick',
        gate: { ...gate, timing: { ...gate.timing, tickRate: 1 } },
      },
    ],
  };
}
