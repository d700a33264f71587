import { count } from '../../base/text.ts';
import type { Report } from '../../findings/finding.ts';
import type { CheckContext } from './context.ts';

export function* timing({ gate }: CheckContext): Iterable<Report> {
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
