import { ChevronLeft, ChevronRight, CircleX, LibraryBig, ListChecks, SearchX } from 'lucide-react';
import { useCallback, useEffect, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import type { GatePage } from '../../../core/library/listing.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { Split } from '../../panels/split.tsx';
import { call } from '../../state/bridge.ts';
import { PAGE_SIZE, turnPage, useLibrary, useLibraryVersion } from '../../state/library.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { attempt } from '../../ui/notices.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { GateDetails } from './gate-details.tsx';
import { GateFilters } from './gate-filters.tsx';
import { GateTable } from './gate-table.tsx';
import { deselectUnlisted, LIBRARY_COMMANDS } from './library-commands.ts';
import { liveQuery } from './live-filters.ts';
import { LiveActions, LiveError, LiveTools } from './live-parts.tsx';
import { useLive, useLiveUpdates } from './live-state.ts';
import './library.css';

export function LibraryPage(): ReactNode {
  const query = useLibrary((state) => state.query);
  const liveFilter = useLibrary((state) => state.liveFilter);
  const liveGates = useLive(({ byId }) => liveFilter && byId);
  useLiveUpdates();
  const { value: page, error } = useLoaded(
    useCallback(
      () => call('gatePage', { ...query, ...liveQuery(liveFilter, liveGates), limit: PAGE_SIZE }),
      [query, liveFilter, liveGates],
    ),
    useLibraryVersion(),
  );
  // Deleting the last page's gates leaves the list past its end.
  useEffect(() => {
    if (page?.gates.length === 0 && page.total > 0) turnPage(0);
  }, [page]);
  useEffect(() => {
    if (page) void attempt(deselectUnlisted);
  }, [page]);
  if (error) return <EmptyState icon={CircleX} title="The library cannot be opened" text={error} />;
  if (!page) return null;
  const isFiltered = [query.search, query.type, query.domain, query.world, liveGates].some(Boolean);
  return (
    <Split id="library" sideLabel="Details" side={<Selected />} sideWidth={360}>
      <div className="column library">
        <Toolbar />
        <GateFilters domains={page.domains} worlds={page.worlds} />
        <LiveError />
        {page.total > 0 ? (
          <div key={query.offset} className="scroll">
            <GateTable gates={page.gates} />
          </div>
        ) : (
          <NoGates isFiltered={isFiltered} />
        )}
        <Paging page={page} offset={query.offset ?? 0} />
      </div>
    </Split>
  );
}

function Toolbar(): ReactNode {
  const { importFiles, importFolder, captureList, exportGates, duplicateGates, deleteGates } =
    LIBRARY_COMMANDS;
  return (
    <div className="row wrap" role="toolbar" aria-label="Library">
      <CommandButton command={importFiles}>Import</CommandButton>
      <CommandButton command={importFolder} />
      <CommandButton command={captureList} />
      <span className="grow" />
      <LiveTools />
      <span className="grow" />
      <CommandButton command={exportGates}>Export</CommandButton>
      <CommandButton command="exportGateSchematic" />
      <CommandButton command="exportDataPack">Data pack</CommandButton>
      <CommandButton command={duplicateGates} />
      <CommandButton command={deleteGates} />
    </div>
  );
}

function NoGates({ isFiltered }: { readonly isFiltered: boolean }): ReactNode {
  if (isFiltered)
    return <EmptyState icon={SearchX} title="No gate matches" text="Try fewer words, or another filter." />;
  return (
    <EmptyState
      icon={LibraryBig}
      title="No gates yet"
      text="Every gate that you capture, save or import is kept here with its revisions."
    >
      <CommandButton command="openSample" look="primary">
        Try the sample castle
      </CommandButton>
    </EmptyState>
  );
}

function Paging({
  page: { gates, total },
  offset,
}: {
  readonly page: GatePage;
  readonly offset: number;
}): ReactNode {
  const selected = useLibrary((state) => state.selected.size);
  return (
    <footer className="row">
      <span className="muted">{selected > 0 && `${count(selected, 'gate')} selected`}</span>
      {selected > 0 && selected < total && (
        <CommandButton
          command={LIBRARY_COMMANDS.selectAllGates}
          look="quiet"
        >{`Select all ${total}`}</CommandButton>
      )}
      <span className="grow" />
      <span className="muted">
        {total > PAGE_SIZE
          ? `${offset + 1}–${offset + gates.length} of ${count(total, 'gate')}`
          : count(total, 'gate')}
      </span>
      <Button
        icon={ChevronLeft}
        label="Previous page"
        disabled={offset === 0}
        onPress={() => turnPage(offset - PAGE_SIZE)}
      />
      <Button
        icon={ChevronRight}
        label="Next page"
        disabled={offset + PAGE_SIZE >= total}
        onPress={() => turnPage(offset + PAGE_SIZE)}
      />
    </footer>
  );
}

function Selected(): ReactNode {
  const [first, ...others] = useLibrary((state) => state.selected);
  if (first && others.length === 0) return <GateDetails id={first} />;
  const title = first ? count(others.length + 1, 'gate') : 'No gate is selected';
  return (
    <EmptyState
      icon={ListChecks}
      title={title}
      text={
        first
          ? 'Each button acts on them all.'
          : 'Click a gate for its details and revisions. Shift and Ctrl select several.'
      }
    >
      {first && <LiveActions />}
    </EmptyState>
  );
}
