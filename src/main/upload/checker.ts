import { hash } from 'node:crypto';
import { checkGate } from '../../core/checks/check-gate.ts';
import { pick } from '../../core/dialects/dialect.ts';
import type { Gate, Playback } from '../../core/gate/gate.ts';
import type { PlanFinding } from '../../core/upload/plan.ts';

/** Gives the findings that have not been accepted. */
export type Checker = (gate: Gate, playback: Playback) => readonly PlanFinding[];

export const checkAfresh: Checker = (gate, playback) =>
  checkGate(gate, { playback })
    .filter(({ accepted }) => !accepted)
    .map((finding) => pick(finding, ['rule', 'severity', 'message']));

/** Checking is most of a plan's work, and a plan that is made again after an edit has mostly the same gates. */
export function rememberingChecker(): Checker {
  const latest = new Map<string, { readonly print: string; readonly findings: readonly PlanFinding[] }>();
  return (gate, playback) => {
    const print = hash('sha256', JSON.stringify([playback, gate]));
    if (latest.get(gate.id)?.print !== print)
      latest.set(gate.id, { print, findings: checkAfresh(gate, playback) });
    return latest.get(gate.id)!.findings;
  };
}
