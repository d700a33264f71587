import { useState, type ReactNode } from 'react';
import { messageOf } from '../../../core/base/errors.ts';
import type { PassThroughConditions } from '../../../core/gate/settings.ts';
import { explain, parseConditions } from '../../../core/rehearsal/conditions-text.ts';
import { verdictFor } from '../../../core/rehearsal/pass-through.ts';
import { playerSchema, type Player } from '../../../core/rehearsal/scenario.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Badge, Callout } from '../../ui/layout.tsx';
import { useOpenEntry, useScenario } from './scenario-state.ts';
import { changeSettings } from './setting-fields.tsx';
import { TraitFields } from './trait-fields.tsx';
import { useCommunity } from './use-community.ts';

const MOST_USERS_SHOWN = 20;

export function testConditions(): Promise<void> {
  return showDialog((close) => (
    <Dialog
      title="Test conditions"
      className="wide"
      onDismiss={close}
      buttons={<Button onPress={() => close()}>Close</Button>}
    >
      <Verdicts />
    </Dialog>
  ));
}

/** For the rehearsal's players, the server's users, and for a visitor who can be made up on the spot. */
function Verdicts(): ReactNode {
  const entry = useOpenEntry();
  const [search, setSearch] = useState('');
  const [visitor, setVisitor] = useState(() =>
    playerSchema.parse({ name: 'A visitor', id: 0, position: [0, 0, 0], permissions: [] }),
  );
  const wanted = search.trim().toLowerCase();
  const isWanted = ({ name, id }: Player): boolean =>
    name.toLowerCase().includes(wanted) || String(id) === wanted;
  const { users, error } = useCommunity();
  const players = useScenario().players.filter(isWanted);
  const found = users
    .map(({ username, ...traits }) => ({ ...visitor, ...traits, name: username }))
    .filter(isWanted);
  return (
    <>
      <input
        className="input"
        aria-label="Name or user id"
        placeholder="Find a player by name or user id"
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <table className="table">
        <thead>
          <tr>
            <th>User</th>
            <th>Authorized</th>
            <th>Failed conditions</th>
            <th>Details</th>
          </tr>
        </thead>
        <tbody>
          {[...players, ...found.slice(0, MOST_USERS_SHOWN), visitor].map((player, index) => {
            const verdict = verdictFor(
              { entry, gate: entry.gate, isDestroyed: false, isInSiege: false },
              player,
            );
            return (
              <tr key={index}>
                <td>
                  {player.name}
                  {found.includes(player) && <span className="hint">{` · server user ${player.id}`}</span>}
                </td>
                <td>
                  <Badge tone={verdict.authorized ? 'success' : 'error'}>
                    {verdict.authorized ? 'Yes' : 'No'}
                  </Badge>
                </td>
                <td>{verdict.failedConditions.join(', ') || '–'}</td>
                <td>{explain(verdict)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {found.length > MOST_USERS_SHOWN && (
        <p className="hint">{`The server has ${found.length - MOST_USERS_SHOWN} more. Search to find them.`}</p>
      )}
      {error && <Callout tone="warning">{`The server’s users are not shown. ${error}`}</Callout>}
      <strong>The visitor</strong>
      <div className="visitor">
        <TraitFields player={visitor} onChange={(change) => setVisitor({ ...visitor, ...change })} />
      </div>
    </>
  );
}

export function editConditionsJson(conditions: PassThroughConditions): Promise<void> {
  return showDialog((close) => <JsonDialog conditions={conditions} close={close} />);
}

function JsonDialog({
  conditions,
  close,
}: {
  readonly conditions: PassThroughConditions;
  readonly close: () => void;
}): ReactNode {
  const [text, setText] = useState(JSON.stringify(conditions, null, 2));
  const [error, setError] = useState('');
  const apply = (): void => {
    try {
      changeSettings('Change the conditions', { passThroughConditions: parseConditions(text) });
      close();
    } catch (thrown) {
      setError(messageOf(thrown));
    }
  };
  return (
    <Dialog
      title="Conditions as JSON"
      onDismiss={close}
      buttons={
        <>
          <Button onPress={close}>Cancel</Button>
          <Button look="primary" onPress={apply}>
            Apply
          </Button>
        </>
      }
    >
      <textarea
        className="input json"
        aria-label="Conditions"
        aria-invalid={error !== ''}
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {error && <Callout tone="error">{error}</Callout>}
    </Dialog>
  );
}
