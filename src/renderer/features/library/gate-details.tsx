import { Play } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { Gate } from '../../../core/gate/gate.ts';
import { carriedBlocks, closedBlocksOf } from '../../../core/gate/rigging.ts';
import { openLibraryGate } from '../../actions/open-gates.ts';
import { GateFacts } from '../../panels/gate-facts.tsx';
import { Materials } from '../../panels/materials.tsx';
import { call } from '../../state/bridge.ts';
import { useLibraryVersion } from '../../state/library.ts';
import { Button } from '../../ui/button.tsx';
import { Callout, Facts, Section } from '../../ui/layout.tsx';
import { Thumbnail } from '../../ui/thumbnail.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { LiveSection } from './live-parts.tsx';
import { ProblemList } from './problems.tsx';
import { Revisions } from './revisions.tsx';

export function GateDetails({ id }: { readonly id: string }): ReactNode {
  const { value, error } = useLoaded(
    useCallback(() => call('loadGate', { id }), [id]),
    useLibraryVersion(),
  );
  if (error) return <Callout tone="error">{error}</Callout>;
  if (!value) return null;
  const { gate, summary } = value;
  return (
    <div className="scroll" tabIndex={0}>
      <Heading gate={gate} />
      <LiveSection id={gate.id} />
      <ProblemList id={gate.id} />
      <Section title="Details">
        <GateFacts gate={gate} />
        <Facts facts={{ Description: gate.description, File: summary.filePath }} />
      </Section>
      <Section title="Materials" startsClosed>
        <Materials blocks={gate.leaves.flatMap(carriedBlocks)} />
      </Section>
      <Section title="Revisions">
        <Revisions id={gate.id} />
      </Section>
    </div>
  );
}

function Heading({ gate }: { readonly gate: Gate }): ReactNode {
  return (
    <header className="row gate-heading">
      <Thumbnail blocks={useMemo(() => closedBlocksOf(gate), [gate])} size={96} />
      <div className="stack grow">
        <h2>{gate.name}</h2>
        <Button icon={Play} look="primary" onPress={() => openLibraryGate(gate.id)}>
          Open in the workspace
        </Button>
      </div>
    </header>
  );
}
