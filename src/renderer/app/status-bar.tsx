import { LoaderCircle, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../core/base/text.ts';
import { isKnown, UNKNOWN_WORDS } from '../../core/blocks/block-source.ts';
import { displayName } from '../../core/blocks/block-state.ts';
import { showDimension } from '../actions/open-world.ts';
import { hasGate } from '../state/app-state.ts';
import { setPreferences } from '../state/preferences.ts';
import { useAppState } from '../state/registry.ts';
import { useWorld } from '../state/world.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/choices.tsx';
import { useHover } from '../viewport/pointer.ts';
import { useViewDistance } from '../viewport/terrain-layer.tsx';
import { useView } from '../viewport/view-state.ts';
import { showDamagedChunks } from './damaged-chunks.tsx';

const VIEW_DISTANCES = [2, 4, 7, 12, 16, 24, 32];

export function StatusBar(): ReactNode {
  return (
    <footer className="status-bar">
      <HoveredBlock />
      <WorldStatus />
    </footer>
  );
}

function HoveredBlock(): ReactNode {
  const hit = useHover((state) => state.hit);
  return (
    <p className="grow clip hovered">
      {hit && (
        <>
          <strong>{isKnown(hit.cell) ? displayName(hit.cell) : `A cell ${UNKNOWN_WORDS[hit.cell]}`}</strong>
          <span>{hit.pos.join(' ')}</span>
          {isKnown(hit.cell) && <span className="muted">{hit.cell}</span>}
        </>
      )}
    </p>
  );
}

function WorldStatus(): ReactNode {
  const { world, damaged } = useWorld();
  const isMeshing = useView((state) => state.isMeshing);
  const viewDistance = useViewDistance();
  const note = useAppState(hasGate) ? ': these are the surroundings stored in the gate' : '';
  if (!world) return <span className="muted">No world is open{note}</span>;
  const { info, dimension, loader } = world;
  return (
    <>
      {(loader.isBusy || isMeshing) && (
        <LoaderCircle className="muted" role="img" aria-label="Loading terrain" />
      )}
      {damaged.size > 0 && (
        <Button icon={TriangleAlert} look="danger" onPress={() => showDamagedChunks([...damaged.values()])}>
          {count(damaged.size, 'damaged chunk')}
        </Button>
      )}
      <span className="muted">
        {[info.kind === 'schematic' && `Schematic (${info.format})`, info.gameVersion]
          .filter(Boolean)
          .join(' · ')}
      </span>
      {info.dimensions.length > 1 && (
        <Select
          label="Dimension"
          value={dimension}
          choices={info.dimensions.map(({ name }) => ({
            value: name,
            label: displayName(name as `${string}:${string}`),
          }))}
          onChange={(name) => showDimension(info, name)}
        />
      )}
      <Select
        label="View distance"
        value={String(viewDistance)}
        choices={VIEW_DISTANCES.map((chunks) => ({ value: String(chunks), label: `${chunks} chunks` }))}
        onChange={(chunks) => setPreferences({ viewDistance: Number(chunks) })}
      />
    </>
  );
}
