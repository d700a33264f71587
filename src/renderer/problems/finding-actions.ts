import { boxAround, grow } from '../../core/blocks/box.ts';
import { applyFix } from '../../core/checks/apply-fix.ts';
import { acceptFinding, unacceptFinding, type Finding, type Fix } from '../../core/checks/finding.ts';
import { runCommand } from '../commands/command.ts';
import { changeGate } from '../gate/gate-actions.ts';
import { GATE_COMMANDS } from '../gate/gate-commands.ts';
import { changeWork, currentWork } from '../state/work.ts';
import { seek } from '../timeline/playhead.ts';
import { viewport } from '../viewport/viewport.ts';
import { currentWorld, standsIn } from '../world/world.ts';
import { idOf, useChosenFinding } from './findings.ts';

/** So that the gate is seen around the cells. */
const MARGIN = 2;

export function goToFinding(finding: Finding): void {
  useChosenFinding.setState(idOf(finding));
  if (finding.ticks) seek(finding.ticks.first);
  if (finding.cells.length > 0) viewport.rig.frame(grow(boxAround(finding.cells), MARGIN));
}

export function fixFinding(fix: Fix): void {
  if (fix.kind === 'attach-world') return runCommand(GATE_COMMANDS.attachWorld);
  if (fix.kind === 'recapture') return runCommand(GATE_COMMANDS.recapture);
  const work = currentWork();
  const { gate, edits } = applyFix(work.gate!, fix);
  const blocks = standsIn(gate, currentWorld()) ? edits.map(({ pos, to }) => ({ pos, state: to })) : [];
  changeWork(fix.label, { gate, edits: work.edits.with(blocks) });
}

export function toggleAccepted(finding: Finding): void {
  const [label, change] = finding.accepted
    ? ['Reopen a finding', unacceptFinding]
    : ['Accept a finding', acceptFinding];
  changeGate(label, (gate) => change(gate, finding));
}
