import type { ReactNode } from 'react';
import { isBlocking } from '../../core/findings/finding.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { idOf, useChosenFinding, useFindings } from '../state/findings.ts';
import { Highlight, HIGHLIGHTS } from '../viewport/scene-parts.tsx';

/** Marks the cells of the chosen finding, or else of every error. */
export function ProblemCells({ gate }: { readonly gate: Gate }): ReactNode {
  const findings = useFindings(gate);
  const chosenId = useChosenFinding();
  const chosen = findings.find((finding) => idOf(finding) === chosenId);
  return (chosen ? [chosen] : findings.filter(isBlocking)).map((finding) => (
    <Highlight key={idOf(finding)} cells={finding.cells} style={HIGHLIGHTS[finding.severity]} />
  ));
}
