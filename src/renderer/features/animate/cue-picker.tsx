// Choosing a cue's sound or particles by name.
import { Command as List } from 'cmdk';
import { useMemo, useState, type ReactNode } from 'react';
import { particleFamily, soundFamily } from '../../../core/cues/families.ts';
import { findNames, isGameName, isInEveryVersion, shortName } from '../../../core/cues/names.ts';
import type { Cue } from '../../../core/gate/cues.ts';
import { playCues } from '../../actions/play-sounds.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Badge } from '../../ui/layout.tsx';

const MOST_LISTED = 80;

export function CuePicker({
  cue,
  onClose,
}: {
  readonly cue: Cue;
  readonly onClose: (id?: string) => void;
}): ReactNode {
  const { kind } = cue;
  const [search, setSearch] = useState('');
  const [highlighted, setHighlighted] = useState(cue.id);
  const found = useMemo(
    () => [...new Set([...(search === '' ? [cue.id] : []), ...findNames(kind, search)])],
    [kind, search, cue.id],
  );
  const title = kind === 'sound' ? 'Choose a sound' : 'Choose particles';
  const highlight = (id: string): void => {
    setHighlighted(id);
    if (id) playCues([{ ...cue, id }]);
  };
  return (
    <Dialog title={title} className="palette" onDismiss={onClose}>
      <List label={title} shouldFilter={false} value={highlighted} onValueChange={highlight} loop>
        <List.Input
          className="input"
          placeholder={
            kind === 'sound'
              ? 'Search the game’s sounds, or type your own as pack:name'
              : 'Search the game’s particles'
          }
          value={search}
          onValueChange={setSearch}
        />
        <List.List>
          <List.Empty className="hint">The game has no such name.</List.Empty>
          {found.slice(0, MOST_LISTED).map((id) => (
            <List.Item key={id} className="list-button" value={id} onSelect={() => onClose(id)}>
              <span className="grow clip">{shortName(id)}</span>
              {isGameName(kind, id) ? (
                !isInEveryVersion(kind, id) && <Badge tone="warning">Not in every version</Badge>
              ) : (
                <Badge tone="info">From a resource pack</Badge>
              )}
              <span className="hint">{kind === 'sound' ? soundFamily(id) : particleFamily(id)}</span>
            </List.Item>
          ))}
        </List.List>
      </List>
      <p className="hint">
        {found.length > MOST_LISTED && `Type to search all ${found.length.toLocaleString('en')}. `}
        The preview plays a stand-in for each kind, and the game plays the real one.
      </p>
    </Dialog>
  );
}
