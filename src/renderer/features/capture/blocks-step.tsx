import { Grid3x3, PaintBucket } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { boxAround, grow } from '../../../core/blocks/box.ts';
import type { Problem } from '../../../core/capture/scan/problem.ts';
import type { Scan } from '../../../core/gate/scan.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { Materials } from '../../panels/materials.tsx';
import { useGate, useWork } from '../../state/work.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented, type Choice } from '../../ui/choices.tsx';
import { Callout } from '../../ui/layout.tsx';
import { viewport } from '../../viewport/viewport.ts';
import { clearSelection } from './capture-actions.ts';
import { CAPTURE_COMMANDS } from './capture-commands.ts';
import { Finder } from './finder.tsx';
import { ScanFields } from './scan-fields.tsx';
import { useScanned, useWizard } from './wizard-state.ts';

const METHODS: Choice<Scan['mode']>[] = [
  { value: 'flood', label: 'Flood fill', icon: PaintBucket },
  { value: 'grid', label: 'Plane grid', icon: Grid3x3 },
];
const ADVICE: Record<Scan['mode'], string> = {
  flood:
    'Point at a gate to see what a click would take. Its materials, type and hinge are worked out for you, and you can change each.',
  grid: 'Click any three corners of the gate. Use this where a gate is made of the same blocks as its wall.',
};

export function BlocksStep(): ReactNode {
  const capture = useWork(({ wizard }) => wizard?.capture);
  const scanned = useScanned();
  const { method, warnings } = useWizard();
  const choose = (chosen: Scan['mode']): void => {
    clearSelection();
    useWizard.setState({ method: chosen });
  };
  return (
    <>
      <Segmented label="Method" value={capture?.scan.mode ?? method} choices={METHODS} onChange={choose} />
      {capture && scanned ? (
        <>
          <div className="row">
            <strong className="grow" role="status">
              {count(scanned.blocks.length, 'block')} selected
            </strong>
            <CommandButton command={CAPTURE_COMMANDS.clearSelection} look="quiet">
              Clear
            </CommandButton>
          </div>
          {scanned.problem ? (
            <ProblemNote problem={scanned.problem} />
          ) : (
            warnings.map((text) => (
              <Callout key={text} tone="warning">
                {text}
              </Callout>
            ))
          )}
          <Materials blocks={scanned.blocks} />
          <Rigging />
          <hr />
          <ScanFields capture={capture} />
        </>
      ) : (
        <>
          <p className="muted">{ADVICE[method]}</p>
          <hr />
          <Finder />
        </>
      )}
    </>
  );
}

function Rigging(): ReactNode {
  const leaves = useGate()?.leaves ?? [];
  const ropes = leaves.flatMap((leaf) => leaf.ropes ?? []).length;
  const attached = leaves.flatMap((leaf) => leaf.attachments ?? []).length;
  const parts = [ropes > 0 && count(ropes, 'rope'), attached > 0 && count(attached, 'attached block')].filter(
    Boolean,
  );
  return parts.length > 0 && <p className="muted">With {parts.join(' and ')}</p>;
}

function ProblemNote({ problem: { message, cells } }: { readonly problem: Problem }): ReactNode {
  return (
    <Callout tone="error">
      {/* What the command line calls the seed is the Start field here. */}
      <p>{message.replace(/^The seed/, 'The start')}</p>
      {cells.length > 0 && (
        <Button onPress={() => viewport.rig.frame(grow(boxAround(cells), 3))}>Show where</Button>
      )}
    </Callout>
  );
}
