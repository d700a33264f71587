import { Eye, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode, SyntheticEvent } from 'react';
import type { GateSummary } from '../../../core/library/listing.ts';
import { openLibraryGate } from '../../actions/open-gates.ts';
import { selectGates } from '../../state/library.ts';
import { runCommand } from '../../state/registry.ts';
import { Button } from '../../ui/button.tsx';
import { deleteGates } from './library-commands.ts';
import { LIVE_COMMANDS } from './live-commands.ts';
import { useLive } from './live-state.ts';

/** A press on a button is not one on its row. */
function keepFromRow(event: SyntheticEvent): void {
  event.stopPropagation();
}

/** Each acts on this gate alone, whatever is selected. */
export function RowActions({ id, name }: Pick<GateSummary, 'id' | 'name'>): ReactNode {
  const position = useLive(({ byId }) => byId?.get(id)?.position);
  const isOpen = position === 'open' || position === 'opening';
  const move = isOpen ? LIVE_COMMANDS.closeOnServer : LIVE_COMMANDS.openOnServer;
  return (
    <div
      className="row row-actions"
      onClick={keepFromRow}
      onDoubleClick={keepFromRow}
      onKeyDown={(event) => ['Enter', ' '].includes(event.key) && keepFromRow(event)}
    >
      {position && (
        <Button
          icon={move.icon}
          label={`${isOpen ? 'Close' : 'Open'} ${name} on the server`}
          onPress={() => {
            selectGates([id]);
            runCommand(move);
          }}
        />
      )}
      <Button icon={Eye} label={`View ${name}`} onPress={() => selectGates([id])} />
      <Button icon={Pencil} label={`Edit ${name}`} onPress={() => openLibraryGate(id)} />
      <Button icon={Trash2} label={`Delete ${name} from the library`} onPress={() => deleteGates([id])} />
    </div>
  );
}
