// The extra request headers of a server that stands behind an access proxy.
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { GatewrightError } from '../../../core/base/errors.ts';
import { headersProblem } from '../../../core/servers/profile.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';

/** The rows that are shown, by key. What is typed lives only in their fields. */
export type HeaderRows = readonly string[];

export function typedHeaders(form: HTMLElement): Record<string, string> {
  const headers = [...form.querySelectorAll('.header-row')]
    .map((row) => [...row.querySelectorAll('input')].map(({ value }) => value.trim()) as [string, string])
    .filter(([name, value]) => name || value);
  const problem = headersProblem(headers);
  if (problem) throw new GatewrightError(problem);
  return Object.fromEntries(headers);
}

interface HeaderFieldsProps {
  readonly rows: HeaderRows;
  /** Stored headers never come back to the window, so they can only be replaced. */
  readonly keepsStored: boolean;
  readonly onChange: (rows: HeaderRows) => void;
}

export function HeaderFields({ rows, keepsStored, onChange }: HeaderFieldsProps): ReactNode {
  const add = (): void => onChange([...rows, crypto.randomUUID()]);
  return (
    <Field label="Extra headers" hint="For an access proxy. They are kept like a password.">
      {keepsStored ? (
        <div className="row">
          <span className="grow muted">Unchanged</span>
          <Button aria-label="Replace the headers" onPress={add}>
            Replace
          </Button>
          <Button aria-label="Forget the headers" onPress={() => onChange([])}>
            Forget
          </Button>
        </div>
      ) : (
        <div className="stack">
          {rows.map((key, index) => (
            <div key={key} className="row header-row">
              <input
                className="input"
                aria-label={`Name of header ${index + 1}`}
                placeholder="Name"
                spellCheck={false}
                autoFocus
              />
              <input
                className="input"
                aria-label={`Value of header ${index + 1}`}
                placeholder="Value"
                type="password"
              />
              <Button
                icon={X}
                label={`Remove header ${index + 1}`}
                onPress={() => onChange(rows.toSpliced(index, 1))}
              />
            </div>
          ))}
          <div className="row">
            <Button icon={Plus} onPress={add}>
              Add a header
            </Button>
          </div>
        </div>
      )}
    </Field>
  );
}
