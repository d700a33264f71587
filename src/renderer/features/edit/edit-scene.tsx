import type { ReactNode } from 'react';
import { sizeOf } from '../../../core/blocks/box.ts';
import type { BlockPos } from '../../../core/blocks/position.ts';
import { boxSelection, type Selection } from '../../../core/edit/selection.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { ClosedGate } from '../../panels/moving-gate.tsx';
import { ProblemCells } from '../../panels/problem-cells.tsx';
import { editsGate } from '../../state/app-state.ts';
import { useBlockSelection } from '../../state/block-selection.ts';
import { useAppState } from '../../state/registry.ts';
import { useGate } from '../../state/work.ts';
import { useBlockClick, useHover, type BlockHit } from '../../viewport/pointer.ts';
import { Highlight, HIGHLIGHTS } from '../../viewport/scene-parts.tsx';
import { pickAt, placeAt, removeAt, selectCorner, selectJoined } from './block-actions.ts';
import { EDIT_COMMANDS, TOOL_COMMANDS } from './edit-commands.ts';
import { useEdit, type ToolId } from './edit-state.ts';
import { GATE_EDIT_COMMANDS } from './gate-edit-commands.ts';
import { BoxHighlight, CarriedClip, CarriedGate, PlacePreview } from './previews.tsx';
import { SelectionHandles } from './selection-handles.tsx';

const TOOLS: Record<
  ToolId,
  { readonly prompt: string; readonly click: (hit: BlockHit, shift: boolean) => void }
> = {
  select: { prompt: 'Click a corner of the box · Shift-click extends it', click: selectCorner },
  magic: { prompt: 'Click a block to select all that are joined to it', click: selectJoined },
  place: {
    prompt: 'Click to place · Shift-click replaces · Right-click removes · Alt-click picks',
    click: placeAt,
  },
  remove: { prompt: 'Click a block to remove it', click: removeAt },
  pick: { prompt: 'Click a block to build with it', click: pickAt },
};

/** A larger selection is shown by its box, since its skin would be slow to make. */
const MOST_OUTLINED = 20_000;
const SELECTED = { ...HIGHLIGHTS.selection, fill: 0.18 };

export function EditScene(): ReactNode {
  const gate = useGate();
  const isGate = useAppState(editsGate);
  const carried = useEdit((state) => state.carried);
  return (
    <>
      {gate && isGate && <ClosedGate gate={gate} />}
      {gate && <ProblemCells gate={gate} />}
      {carried ? (
        <>
          {'clip' in carried ? <CarriedClip {...carried} /> : <CarriedGate {...carried} />}
          <p className="prompt">Click to set it down · R turns it · Esc cancels</p>
        </>
      ) : (
        <Tool />
      )}
      <Toolbar />
    </>
  );
}

function Tool(): ReactNode {
  const { tool, corner } = useEdit();
  const { selection } = useBlockSelection();
  useBlockClick((hit, { button, shiftKey, altKey }) => {
    if (button === 1 || altKey) pickAt(hit);
    else if (button === 0) TOOLS[tool].click(hit, shiftKey);
    else if (button === 2 && tool === 'place') removeAt(hit);
  });
  if (corner) return <GrowingBox corner={corner} />;
  return (
    <>
      {selection && <Selected selection={selection} />}
      {selection && (tool === 'select' || tool === 'magic') && <SelectionHandles selection={selection} />}
      {tool === 'place' && <PlacePreview />}
      <p className="prompt">{TOOLS[tool].prompt}</p>
    </>
  );
}

function Selected({ selection: { box, cells } }: { readonly selection: Selection }): ReactNode {
  if (cells && cells.length <= MOST_OUTLINED) return <Highlight cells={cells} style={SELECTED} />;
  return <BoxHighlight box={box} style={SELECTED} />;
}

function GrowingBox({ corner }: { readonly corner: BlockPos }): ReactNode {
  const { box } = boxSelection(corner, useHover(({ hit }) => hit?.pos) ?? corner);
  return (
    <>
      <BoxHighlight box={box} style={SELECTED} />
      <p className="prompt">Click the opposite corner · {sizeOf(box).join(' × ')}</p>
    </>
  );
}

function Toolbar(): ReactNode {
  return (
    <div
      className="edit-tools floating stack"
      role="toolbar"
      aria-label="Edit tools"
      aria-orientation="vertical"
    >
      {Object.values(TOOL_COMMANDS).map((command) => (
        <CommandButton key={command.label} command={command} />
      ))}
      <hr />
      <CommandButton command={EDIT_COMMANDS.pasteBlocks} />
      <CommandButton command={GATE_EDIT_COMMANDS.stampGate} />
      <CommandButton command="backups" />
    </div>
  );
}
