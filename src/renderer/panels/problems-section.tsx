import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../core/base/text.ts';
import type { Finding, Severity } from '../../core/findings/finding.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { fixFinding, goToFinding, toggleAccepted } from '../actions/finding-actions.ts';
import { idOf, useCheckContext, useChosenFinding, useFindings } from '../state/findings.ts';
import { Button } from '../ui/button.tsx';
import { Badge, Callout, Section, ToneIcon } from '../ui/layout.tsx';
import './problems.css';

const SEVERITIES: readonly Severity[] = ['error', 'warning'];

/** It stays at the foot of its panel, in sight while the fields above it are changed. */
export function ProblemsSection({ gate }: { readonly gate: Gate }): ReactNode {
  const open = useFindings(gate).filter(({ accepted }) => !accepted);
  const badges = SEVERITIES.map((severity) => {
    const { length } = open.filter((finding) => finding.severity === severity);
    return (
      length > 0 && (
        <Badge key={severity} tone={severity}>
          {count(length, severity)}
        </Badge>
      )
    );
  });
  return (
    <div className="pinned-problems">
      <Section title="Problems" aside={badges}>
        <Problems gate={gate} />
      </Section>
    </div>
  );
}

export function Problems({ gate }: { readonly gate: Gate }): ReactNode {
  useCheckContext(gate);
  const findings = useFindings(gate);
  if (findings.length === 0)
    return <Callout tone="success">No problems: it opens and closes freely.</Callout>;
  return (
    <ul className="problems" aria-label="Findings">
      {findings.map((finding) => (
        <FindingRow key={idOf(finding)} finding={finding} />
      ))}
    </ul>
  );
}

function FindingRow({ finding }: { readonly finding: Finding }): ReactNode {
  const { severity, message, accepted, fixes } = finding;
  const isChosen = useChosenFinding() === idOf(finding);
  return (
    <li aria-current={isChosen}>
      <button type="button" className="list-button" onClick={() => goToFinding(finding)}>
        <ToneIcon tone={accepted ? 'info' : severity} />
        <span className={accepted ? 'grow muted' : 'grow'}>{message}</span>
      </button>
      <div className="row wrap">
        {!accepted &&
          fixes.map((fix) => (
            <Button key={fix.label} icon={Wrench} onPress={() => fixFinding(fix)}>
              {fix.label}
            </Button>
          ))}
        <Button
          look="quiet"
          title="An accepted finding is stored in the gate, and blocks no upload"
          onPress={() => toggleAccepted(finding)}
        >
          {accepted ? 'Reopen' : 'Accept'}
        </Button>
      </div>
    </li>
  );
}
