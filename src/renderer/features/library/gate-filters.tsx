import type { ReactNode } from 'react';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { GATE_TYPES } from '../../../core/gate/gate.ts';
import type { GatePage } from '../../../core/library/listing.ts';
import { filterByLiveState, filterGates, useLibrary } from '../../state/library.ts';
import { choicesOf, Select, type Choice } from '../../ui/choices.tsx';
import { LIVE_FILTERS } from './live-filters.ts';
import { useLive } from './live-state.ts';

const ORDERS = choicesOf(['updated', 'name', 'blocks'], {
  updated: 'Newest first',
  name: 'By name',
  blocks: 'Largest first',
});

export function GateFilters({ domains, worlds }: Pick<GatePage, 'domains' | 'worlds'>): ReactNode {
  const { search = '', type, domain, world, order = 'updated' } = useLibrary((state) => state.query);
  const liveFilter = useLibrary((state) => state.liveFilter);
  const isLive = useLive(({ byId }) => byId !== undefined);
  const named = (names: readonly string[]): Choice<string>[] =>
    names.map((name) => ({ value: name, label: name }));
  return (
    <div className="row filters" role="search">
      <input
        type="search"
        className="input grow"
        aria-label="Search gates"
        placeholder="Search"
        value={search}
        onChange={({ target }) => filterGates({ search: target.value })}
      />
      <Filter
        label="type"
        value={type}
        choices={choicesOf(GATE_TYPES, GATE_TYPE_LABELS)}
        onChange={(value) => filterGates({ type: value })}
      />
      <Filter
        label="domain"
        value={domain}
        choices={named(domains)}
        onChange={(value) => filterGates({ domain: value })}
      />
      <Filter
        label="world"
        value={world}
        choices={named(worlds)}
        onChange={(value) => filterGates({ world: value })}
      />
      {isLive && (
        <Filter label="status" value={liveFilter} choices={LIVE_FILTERS} onChange={filterByLiveState} />
      )}
      <Select
        label="Order"
        value={order}
        choices={ORDERS}
        onChange={(value) => filterGates({ order: value })}
      />
    </div>
  );
}

interface FilterProps<T extends string> {
  readonly label: string;
  readonly value: T | undefined;
  readonly choices: readonly Choice<T>[];
  readonly onChange: (value: T | undefined) => void;
}

/** Left out while there is nothing to choose from. */
function Filter<T extends string>({ label, value, choices, onChange }: FilterProps<T>): ReactNode {
  if (choices.length === 0 && value === undefined) return null;
  return (
    <Select<T | ''>
      label={`Filter by ${label}`}
      value={value ?? ''}
      choices={[{ value: '', label: `Any ${label}` }, ...choices]}
      onChange={(chosen) => onChange(chosen || undefined)}
    />
  );
}
