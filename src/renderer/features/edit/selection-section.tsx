import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { sizeOf } from '../../../core/blocks/box.ts';
import { blockPos } from '../../../core/blocks/position.ts';
import { boxSelection, cellCount, type Selection } from '../../../core/edit/selection.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { useBlockSelection } from '../../state/block-selection.ts';
import { commandOf } from '../../state/registry.ts';
import { Check, choicesOf } from '../../ui/choices.tsx';
import { Field, SelectField } from '../../ui/fields.tsx';
import { VectorInput } from '../../ui/inputs.tsx';
import { Badge, Section } from '../../ui/layout.tsx';
import { EDIT_COMMANDS } from './edit-commands.ts';
import { select, useEdit } from './edit-state.ts';

const MATCHES = choicesOf(['block', 'state', 'solid'] as const, {
  block: 'The same block',
  state: 'The same state',
  solid: 'Anything but air',
});
const WORLD_BORDER = { min: -30_000_000, max: 30_000_000 };

export function SelectionSection(): ReactNode {
  const { tool, match, diagonal, carried } = useEdit();
  const { selection } = useBlockSelection();
  if (!selection && !carried && tool !== 'magic') return null;
  const size = selection && `${sizeOf(selection.box).join(' × ')} · ${count(cellCount(selection), 'cell')}`;
  return (
    <Section title="Selection" aside={size && <Badge>{size}</Badge>}>
      {tool === 'magic' && (
        <>
          <SelectField
            label="Spread to"
            value={match}
            choices={MATCHES}
            onChange={(match) => useEdit.setState({ match })}
          />
          <Check
            label="Across edges too"
            checked={diagonal}
            onChange={(diagonal) => useEdit.setState({ diagonal })}
          />
        </>
      )}
      {selection && !selection.cells && <Corners selection={selection} />}
      {(selection ?? carried) && <Actions />}
    </Section>
  );
}

function Corners({ selection: { box } }: { readonly selection: Selection }): ReactNode {
  const corners = [
    ['From', box.min, box.max],
    ['To', box.max, box.min],
  ] as const;
  return corners.map(([label, corner, opposite]) => (
    <Field key={label} label={label}>
      <VectorInput
        label={label}
        value={corner}
        {...WORLD_BORDER}
        onChange={(pos) => select(boxSelection(blockPos(...pos), opposite))}
      />
    </Field>
  ));
}

function Actions(): ReactNode {
  const skipAir = useEdit((state) => state.skipAir);
  const {
    fillBlocks,
    replaceBlocks,
    deleteBlocks,
    copyBlocks,
    cutBlocks,
    rotateLeft,
    rotateRight,
    tipAway,
    mirrorAcross,
    mirrorUp,
    deselect,
  } = EDIT_COMMANDS;
  const icons = [
    copyBlocks,
    cutBlocks,
    rotateLeft,
    rotateRight,
    tipAway,
    mirrorAcross,
    mirrorUp,
    commandOf('exportSelection'),
    deselect,
  ];
  return (
    <>
      <div className="row selection-actions">
        <CommandButton command={fillBlocks}>Fill</CommandButton>
        <CommandButton command={replaceBlocks}>Replace</CommandButton>
        <CommandButton command={deleteBlocks}>Delete</CommandButton>
      </div>
      <div className="row selection-actions">
        {icons.map((command) => (
          <CommandButton key={command.label} command={command} />
        ))}
      </div>
      <Check
        label="Move and paste air too"
        checked={!skipAir}
        onChange={(withAir) => useEdit.setState({ skipAir: !withAir })}
      />
    </>
  );
}
