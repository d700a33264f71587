import type { ReactNode } from 'react';
import { goToStep, useHistory } from '../../state/work.ts';
import { Section } from '../../ui/layout.tsx';

export function HistorySection(): ReactNode {
  const { steps, index } = useHistory();
  const rows = steps.map(({ label }, step) => (
    <li key={step}>
      <button
        type="button"
        className={step > index ? 'list-button muted' : 'list-button'}
        aria-current={step === index}
        onClick={() => goToStep(step)}
      >
        <span className="clip">{label}</span>
      </button>
    </li>
  ));
  return (
    <Section title="History">
      <ol className="history" aria-label="History" reversed>
        {rows.reverse()}
      </ol>
    </Section>
  );
}
