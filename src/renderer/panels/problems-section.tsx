import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../core/base/text.ts';
import { leafName } from '../../core/findings/describe.ts';
import type { Finding, Severity } from '../../core/findings/finding.ts';
import { PLAYBACKS } from '../../core/frames/playbacks.ts';
import { jamsOf } from '../../core/frames/players.ts';
import { unlessTooLarge } from '../../core/frames/sweep.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { fixFinding, goToFinding, toggleAccepted } from '../actions/finding-actions.ts';
import { idOf, useCheckContext, useChosenFinding, useFindings } from '../state/findings.ts';
import { useShownPlayback } from '../state/playhead.ts';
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
        <JamInView gate={gate} />
        <Problems gate={gate} />
      </Section>
    </div>
  );
}

/** The checks are for the gate's own playback, so they do not explain a jam in another that is being viewed. */
function JamInView({ gate }: { readonly gate: Gate }): ReactNode {
  const shown = useShownPlayback(gate);
  if (shown === gate.playback) return null;
  const jam = unlessTooLarge(
    () => jamsOf(gate, shown)[0],
    () => undefined,
  );
  return (
    jam && (
      <Callout tone="warning">
        {`${PLAYBACKS[shown].label} would stop ${leafName(gate, jam.leaf)} for good on tick ${jam.tick}. Choose it under “Played by” for the fixes.`}
      </Callout>
    )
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
