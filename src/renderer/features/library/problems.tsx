// The problems of the listed gates. A worker checks them one by one, so the list never waits.
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { count } from '../../../core/base/text.ts';
import type { GateProblems, Problem } from '../../../core/library/listing.ts';
import { call } from '../../state/bridge.ts';
import { useLibraryVersion } from '../../state/library.ts';
import { Badge, Section, ToneIcon } from '../../ui/layout.tsx';
import { attempt } from '../../ui/notices.ts';

/** By gate. The last answer stays until the next, so that rows do not flicker. */
const useProblems = create<ReadonlyMap<string, readonly Problem[]>>(() => new Map());

export function useCheckedGates(ids: readonly string[]): void {
  const [listed, version] = [ids.join(), useLibraryVersion()];
  useEffect(() => {
    const controller = new AbortController();
    const onProgress = ({ id, problems }: GateProblems): void =>
      useProblems.setState((known) => new Map(known).set(id, problems), true);
    void attempt(() => call('gateProblems', listed.split(','), { signal: controller.signal, onProgress }));
    return () => controller.abort();
  }, [listed, version]);
}

export function ProblemCounts({ id }: { readonly id: string }): ReactNode {
  const problems = useProblems((known) => known.get(id));
  if (!problems) return <span className="muted">…</span>;
  if (problems.length === 0) return <span className="muted">None</span>;
  return (
    <span className="row problem-counts">
      {(['error', 'warning'] as const).map((tone) => {
        const messages = problems.filter(({ severity }) => severity === tone).map(({ message }) => message);
        return (
          messages.length > 0 && (
            <span key={tone} role="img" aria-label={count(messages.length, tone)} title={messages.join('\n')}>
              <Badge tone={tone}>
                <ToneIcon tone={tone} />
                {messages.length}
              </Badge>
            </span>
          )
        );
      })}
    </span>
  );
}

export function ProblemList({ id }: { readonly id: string }): ReactNode {
  useCheckedGates([id]);
  const problems = useProblems((known) => known.get(id));
  if (!problems?.length) return null;
  return (
    <Section title="Problems" aside={<ProblemCounts id={id} />}>
      {problems.map(({ severity, message }, index) => (
        <div key={index} className="row problem-line">
          <ToneIcon tone={severity} />
          <p className="grow">{message}</p>
        </div>
      ))}
    </Section>
  );
}
