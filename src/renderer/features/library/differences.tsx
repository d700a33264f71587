import type { ReactNode } from 'react';
import type { Difference } from '../../../core/library/compare-gates.ts';

interface DifferencesProps {
  readonly differences: readonly Difference[];
  readonly headings: readonly [before: string, after: string];
}

export function Differences({ differences, headings }: DifferencesProps): ReactNode {
  if (differences.length === 0) return <p className="muted">There is no difference.</p>;
  return (
    <table className="table">
      <thead>
        <tr>
          {['Field', ...headings].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {differences.map(({ field, before, after }) => (
          <tr key={field}>
            <td className="muted">{field}</td>
            <td>{before}</td>
            <td>{after}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
