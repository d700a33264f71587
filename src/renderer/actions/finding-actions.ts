import { boxAround, grow } from '../../core/blocks/box.ts';
import { applyFix } from '../../core/checks/apply-fix.ts';
import { acceptFinding, unacceptFinding, type Finding, type Fix } from '../../core/findings/finding.ts';
import { playedMove } from '../../core/frames/players.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { editAroundGate } from '../state/edit-world.ts';
import { idOf, useChosenFinding } from '../state/findings.ts';
import { seek } from '../state/playhead.ts';
import { runCommand } from '../state/registry.ts';
import { currentGate } from '../state/work.ts';
import { viewport } from '../viewport/viewport.ts';
import { changeGate } from './gate-actions.ts';

/** So that the gate is seen around the cells. */
const MARGIN = 2;

export function goToFinding(finding: Finding): void {
  useChosenFinding.setState(idOf(finding));
  if (finding.ticks) seek(finding.ticks.first + startOf(currentGate()!, finding), finding.way ?? 'opening');
  if (finding.cells.length > 0) viewport.rig.frame(grow(boxAround(finding.cells), MARGIN));
}

/** The tick of the timeline that a finding's ticks count from. */
export function startOf(gate: Gate, { way, isInSequence }: Pick<Finding, 'way' | 'isInSequence'>): number {
  return isInSequence ? 0 : playedMove(gate, way ?? 'opening').delay;
}

export async function fixFinding(fix: Fix): Promise<void> {
  if (fix.kind === 'attach-world') return runCommand('attachWorld');
  if (fix.kind === 'recapture') return runCommand('recapture');
  if (fix.kind === 'world') return editAroundGate(fix.label, fix.edits, fix.gate);
  changeGate(fix.label, (gate) => applyFix(gate, fix).gate);
}

export function toggleAccepted(finding: Finding): void {
  const [label, change] = finding.accepted
    ? ['Reopen a finding', unacceptFinding]
    : ['Accept a finding', acceptFinding];
  changeGate(label, (gate) => change(gate, finding));
}
