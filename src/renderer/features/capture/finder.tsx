import { xor } from 'es-toolkit';
import { memo, useDeferredValue, useState, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { cellKey } from '../../../core/blocks/position.ts';
import type { FoundGate } from '../../../core/capture/finder/find.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { useSearch } from '../../state/search.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Select } from '../../ui/choices.tsx';
import { Callout, Names } from '../../ui/layout.tsx';
import { attempt } from '../../ui/notices.ts';
import { Thumbnail } from '../../ui/thumbnail.tsx';
import { captureFound } from './capture-actions.ts';
import { captureAll } from './capture-found.ts';
import { stopSearch } from './find-gates.ts';
import { FINDER_COMMANDS, FOUND_GATES_ID } from './finder-commands.ts';

const RADII = [128, 512, 2048, Infinity].map((radius) => ({
  value: String(radius),
  label: radius === Infinity ? 'Everywhere' : `Within ${radius} blocks`,
}));

export function Finder(): ReactNode {
  const { radius, found, running, progress, damagedChunks } = useSearch();
  const [ticked, setTicked] = useState<ReadonlySet<FoundGate>>(new Set());
  const chosen = found?.filter((gate) => ticked.has(gate)) ?? [];
  // A long list is drawn a little at a time.
  const listed = useDeferredValue(found);
  return (
    <>
      <div className="row">
        {running ? (
          <Button onPress={stopSearch}>Stop</Button>
        ) : (
          <CommandButton command={FINDER_COMMANDS.findGates}>Find gates</CommandButton>
        )}
        <Select
          label="Where to search"
          value={String(radius)}
          choices={RADII}
          onChange={(value) => useSearch.setState({ radius: Number(value) })}
        />
      </div>
      {running && <progress aria-label="Searching" value={progress || undefined} />}
      {damagedChunks > 0 && (
        <Callout tone="warning">{count(damagedChunks, 'damaged chunk')} could not be searched.</Callout>
      )}
      {found?.length === 0 && !running && (
        <p className="muted">
          Nothing here looks like a gate. One that is made of its wall's own stone has to be clicked.
        </p>
      )}
      {found && found.length > 1 && (
        <div className="row">
          <span className="grow">
            <Check
              label={`All ${found.length}`}
              checked={chosen.length === found.length}
              onChange={(isAll) => setTicked(new Set(isAll ? found : []))}
            />
          </span>
          <Button look="primary" disabled={chosen.length === 0} onPress={() => captureAll(chosen)}>
            {chosen.length > 0 ? `Capture ${count(chosen.length, 'gate')}` : 'Capture the ticked gates'}
          </Button>
        </div>
      )}
      <ul id={FOUND_GATES_ID} aria-label="Gates found" tabIndex={-1}>
        {listed?.map((gate) => (
          <li key={`${cellKey(gate.min)} ${cellKey(gate.max)}`} className="row found">
            <FoundButton gate={gate} />
            <input
              type="checkbox"
              aria-label={`Tick the gate at ${gate.seed.join(' ')}`}
              checked={ticked.has(gate)}
              onChange={() => setTicked(new Set(xor(chosen, [gate])))}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

const FoundButton = memo(function FoundButton({ gate }: { readonly gate: FoundGate }): ReactNode {
  return (
    <button type="button" className="list-button" onClick={() => void attempt(() => captureFound(gate))}>
      <Thumbnail blocks={gate.blocks} size={44} />
      <Names
        name={GATE_TYPE_LABELS[gate.type]}
        detail={[count(gate.blocks.length, 'block'), gate.seed.join(' ')]}
      />
    </button>
  );
});
