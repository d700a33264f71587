// One fix for many gates.
import { uniq } from 'es-toolkit';
import { isBlocking, type Finding, type Fix } from '../findings/finding.ts';
import type { Gate } from '../gate/gate.ts';
import { applyFix, type Fixed } from './apply-fix.ts';
import { checkGate } from './check-gate.ts';
import type { CheckOptions } from './rules/context.ts';

export interface Verdict {
  readonly errors: number;
  readonly warnings: number;
  /** The fixes that it is offered and that need no world, by their general names. */
  readonly fixes: readonly string[];
}

const nameOfFix = ({ general, label }: Fix): string => general ?? label;

function fixesOf(findings: readonly Finding[]): Fix[] {
  return findings
    .flatMap(({ accepted, fixes }) => (accepted ? [] : fixes))
    .filter(({ kind }) => kind === 'gate' || kind === 'world');
}

export function verdictOf(findings: readonly Finding[]): Verdict {
  const open = findings.filter(({ accepted }) => !accepted);
  const errors = open.filter(isBlocking).length;
  return { errors, warnings: open.length - errors, fixes: uniq(fixesOf(findings).map(nameOfFix)) };
}

/** Nothing if the gate is not offered that fix. */
export function fixByName(gate: Gate, name: string, options: CheckOptions): Fixed | undefined {
  const fix = fixesOf(checkGate(gate, options)).find((each) => nameOfFix(each) === name);
  return fix && applyFix(gate, fix);
}
