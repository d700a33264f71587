import { useCallback, useState, type ReactNode } from 'react';
import type { Gate } from '../../../core/gate/gate.ts';
import { compareGates } from '../../../core/library/compare-gates.ts';
import type { Revision } from '../../../core/library/listing.ts';
import { call } from '../../state/bridge.ts';
import { libraryChanged, useLibraryVersion } from '../../state/library.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { SelectField } from '../../ui/fields.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Badge, Callout, Names } from '../../ui/layout.tsx';
import { notify } from '../../ui/notices.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Differences } from './differences.tsx';

export function Revisions({ id }: { readonly id: string }): ReactNode {
  const revisions =
    useLoaded(
      useCallback(() => call('revisions', id), [id]),
      useLibraryVersion(),
    ).value ?? [];
  const compare = (number: number): Promise<void> =>
    showDialog((close) => <Comparison id={id} number={number} revisions={revisions} onClose={close} />);
  return (
    <ul className="stack" aria-label="Revisions">
      {revisions.map(({ number, savedAt, note }, index) => (
        <li key={number} className="row">
          <Names name={`Revision ${number}`} detail={[formatTime(savedAt), note]} />
          {index === 0 ? (
            <Badge>Current</Badge>
          ) : (
            <Button aria-label={`Compare revision ${number}`} onPress={() => compare(number)}>
              Compare
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

interface ComparisonProps {
  readonly id: string;
  readonly number: number;
  readonly revisions: readonly Revision[];
  readonly onClose: () => void;
}

function Comparison({ id, number, revisions, onClose }: ComparisonProps): ReactNode {
  const [other, setOther] = useState(revisions[0]!.number);
  const { value: gates, error } = useLoaded(
    useCallback(() => {
      const load = async (revision: number): Promise<Gate> => (await call('loadGate', { id, revision })).gate;
      return Promise.all([load(number), load(other)]);
    }, [id, number, other]),
  );
  const restore = async (): Promise<void> => {
    await call('saveGate', { gate: gates![0], note: `Restored from revision ${number}` });
    libraryChanged();
    onClose();
    notify('success', `Revision ${number} is the current one again. The others are kept.`);
  };
  const buttons = (
    <>
      <Button onPress={onClose}>Close</Button>
      <Button look="primary" disabled={!gates} onPress={restore}>{`Restore revision ${number}`}</Button>
    </>
  );
  const choices = revisions
    .filter((each) => each.number !== number)
    .map((each) => ({
      value: String(each.number),
      label: `Revision ${each.number}, ${formatTime(each.savedAt)}`,
    }));
  return (
    <Dialog title={`Revision ${number}`} className="wide" onDismiss={onClose} buttons={buttons}>
      <SelectField
        label="Compare with"
        value={String(other)}
        choices={choices}
        onChange={(value) => setOther(Number(value))}
      />
      {error && <Callout tone="error">{error}</Callout>}
      {gates && (
        <Differences
          differences={compareGates(...gates)}
          headings={[`Revision ${number}`, `Revision ${other}`]}
        />
      )}
    </Dialog>
  );
}
