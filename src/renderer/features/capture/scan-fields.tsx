import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameOf, parseState } from '../../../core/blocks/block-state.ts';
import { blockPos, type BlockPos } from '../../../core/blocks/position.ts';
import { MAX_COORDINATE } from '../../../core/blocks/schemas.ts';
import { MAX_REACH } from '../../../core/gate/fields.ts';
import { MAX_LEAF_BLOCKS } from '../../../core/gate/leaf.ts';
import { POSES, type Capture, type FloodScan, type GridScan, type Scan } from '../../../core/gate/scan.ts';
import { Button } from '../../ui/button.tsx';
import { Check, choicesOf, Segmented } from '../../ui/choices.tsx';
import { Field, NumberField, TextField } from '../../ui/fields.tsx';
import { VectorInput } from '../../ui/inputs.tsx';
import { changeCapture } from './capture-actions.ts';

interface ScanProps<S extends Scan> {
  readonly scan: S;
  readonly change: (change: Partial<S>) => void;
}

export function ScanFields({
  capture: { scan, pose, fit = false, attachments = false },
}: {
  readonly capture: Capture;
}): ReactNode {
  const change = (changed: object): void =>
    changeCapture('Change the scan', { scan: { ...scan, ...changed } });
  const names = (list: Scan['only']): string => list.map((name) => name.replace('minecraft:', '')).join(', ');
  const parse = (text: string): Scan['only'] =>
    (text.match(/[^\s,;]+/g) ?? []).map((name) => nameOf(parseState(name)));
  return (
    <>
      <Field label="It stands">
        <Segmented
          label="Pose in the world"
          value={pose}
          choices={choicesOf(POSES)}
          onChange={(chosen) => changeCapture('Change the pose', { pose: chosen })}
        />
      </Field>
      <Check
        label="Fit it to its gateway"
        hint="With no slot it hides behind the wall, and a raised stub is extended to the floor"
        checked={fit}
        onChange={(isOn) => changeCapture('Set fitting', { fit: isOn })}
      />
      <Check
        label="Take what hangs on it, and its ropes"
        checked={attachments}
        onChange={(isOn) => changeCapture('Set attachments', { attachments: isOn })}
      />
      <TextField
        label="Only"
        placeholder={scan.mode === 'flood' ? 'Like the clicked block' : 'Any block'}
        value={names(scan.only)}
        onChange={(text) => change({ only: parse(text) })}
      />
      <TextField
        label="Except"
        placeholder="Nothing"
        value={names(scan.except)}
        onChange={(text) => change({ except: parse(text) })}
      />
      {scan.mode === 'flood' ? (
        <FloodFields scan={scan} change={change} />
      ) : (
        <GridFields scan={scan} change={change} />
      )}
    </>
  );
}

function FloodFields({ scan, change }: ScanProps<FloodScan>): ReactNode {
  const { seeds } = scan;
  return (
    <>
      <NumberField
        label="Most blocks"
        value={scan.maxBlocks}
        min={1}
        max={MAX_LEAF_BLOCKS}
        onChange={(maxBlocks) => change({ maxBlocks })}
      />
      <NumberField
        label="Radius"
        value={scan.maxRadius}
        min={0}
        max={MAX_REACH}
        onChange={(maxRadius) => change({ maxRadius })}
      />
      {seeds.map((seed, index) => (
        <PosField
          key={index}
          label={seeds.length > 1 ? `Start ${index + 1}` : 'Start'}
          pos={seed}
          onChange={(pos) => change({ seeds: seeds.with(index, pos) })}
        >
          {seeds.length > 1 && (
            <Button
              icon={X}
              label={`Remove start ${index + 1}`}
              onPress={() => change({ seeds: seeds.toSpliced(index, 1) })}
            />
          )}
        </PosField>
      ))}
      <Check label="Stay in the gate's plane" checked={scan.plane} onChange={(plane) => change({ plane })} />
      <Check
        label="Spread across edges, for 45° walls"
        checked={scan.diagonal}
        onChange={(diagonal) => change({ diagonal })}
      />
      {scan.bounds && (
        <Check
          label="Stay out of the floor and trim"
          checked
          onChange={() => change({ bounds: undefined })}
        />
      )}
      <p className="hint">
        The selection spreads from its start block. Shift+click adds another, such as on a door's second leaf.
      </p>
    </>
  );
}

function GridFields({ scan, change }: ScanProps<GridScan>): ReactNode {
  return (
    <>
      <PosField label="Anchor" pos={scan.anchor} onChange={(anchor) => change({ anchor })} />
      <PosField label="Along width" pos={scan.ref1} onChange={(ref1) => change({ ref1 })} />
      <PosField label="Along height" pos={scan.ref2} onChange={(ref2) => change({ ref2 })} />
      <Field label="Size" hint="Width, height and depth">
        <VectorInput
          label="Grid"
          parts={['width', 'height', 'depth']}
          value={scan.size}
          min={1}
          max={MAX_REACH}
          onChange={(size) => change({ size })}
        />
      </Field>
      <Field label="Depth runs">
        <Segmented
          label="Depth runs"
          value={scan.behind ? 'away' : 'toward'}
          choices={choicesOf(['away', 'toward'] as const, { away: 'Away', toward: 'Toward you' })}
          onChange={(way) => change({ behind: way === 'away' })}
        />
      </Field>
    </>
  );
}

interface PosFieldProps {
  readonly label: string;
  readonly pos: BlockPos;
  readonly onChange: (pos: BlockPos) => void;
  readonly children?: ReactNode;
}

function PosField({ label, pos, onChange, children }: PosFieldProps): ReactNode {
  return (
    <Field label={label}>
      <div className="row">
        <VectorInput
          label={label}
          value={pos}
          min={-MAX_COORDINATE}
          max={MAX_COORDINATE}
          onChange={(value) => onChange(blockPos(...value))}
        />
        {children}
      </div>
    </Field>
  );
}
