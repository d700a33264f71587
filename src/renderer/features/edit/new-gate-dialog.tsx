import { useState, type ReactNode } from 'react';
import { unusedName } from '../../../core/capture/names.ts';
import { withPracticeWall } from '../../../core/capture/practice-wall.ts';
import { newGate, type NewGate } from '../../../core/design/edit-blocks.ts';
import { FACINGS } from '../../../core/gate/facing.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { GATE_TYPES } from '../../../core/gate/gate.ts';
import { takenNames } from '../../actions/known-gates.ts';
import { openGate } from '../../actions/open-gates.ts';
import { newDetails } from '../../state/details.ts';
import { showMode } from '../../state/navigation.ts';
import { markUnsaved } from '../../state/saved.ts';
import { choicesOf } from '../../ui/choices.tsx';
import { FormDialog, showDialog } from '../../ui/dialog.tsx';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { chooseTool, hold, select } from './edit-state.ts';

type Answers = Required<Pick<NewGate, 'name' | 'type' | 'facing' | 'width' | 'height' | 'state'>>;

const FIRST_ANSWERS: Answers = {
  name: '',
  type: 'SLIDING',
  facing: 'south',
  width: 5,
  height: 6,
  state: 'minecraft:oak_planks',
};
const LONGEST_SIDE = 64;
/** A leaf of one column only turns on the spot. */
const NARROWEST_DOORS = 4;

export async function startNewGate(): Promise<void> {
  const answers = await showDialog<Answers>((close) => <NewGateDialog close={close} />);
  if (!answers) return;
  const { id, name, playback, target } = newDetails();
  const gate = withPracticeWall(
    newGate({
      ...answers,
      id,
      playback,
      target,
      name: answers.name || unusedName(name, await takenNames()),
    }),
  );
  if (!(await openGate(gate, null))) return;
  markUnsaved(gate, null);
  hold(answers.state);
  select(null);
  chooseTool('place');
  showMode('edit');
}

function NewGateDialog({ close }: { readonly close: (answers?: Answers) => void }): ReactNode {
  const [answers, setAnswers] = useState(FIRST_ANSWERS);
  const set = (change: Partial<Answers>): void => {
    const next = { ...answers, ...change };
    setAnswers(
      next.type === 'DOUBLE_DOORS' ? { ...next, width: Math.max(next.width, NARROWEST_DOORS) } : next,
    );
  };
  const side = { unit: 'blocks', min: 1, max: LONGEST_SIDE };
  return (
    <FormDialog title="New gate" onDismiss={close} verb="Create" onConfirm={() => close(answers)}>
      <p className="muted">
        It starts as a slab of planks at a practice wall. Stamp it into a world before you upload it.
      </p>
      <TextField
        label="Name"
        placeholder="New gate"
        value={answers.name}
        onChange={(name) => set({ name })}
      />
      <SelectField
        label="Type"
        value={answers.type}
        choices={choicesOf(GATE_TYPES, GATE_TYPE_LABELS)}
        onChange={(type) => set({ type })}
      />
      <SelectField
        label="Facing"
        value={answers.facing}
        choices={choicesOf(FACINGS)}
        onChange={(facing) => set({ facing })}
      />
      <NumberField label="Width" {...side} value={answers.width} onChange={(width) => set({ width })} />
      <NumberField label="Height" {...side} value={answers.height} onChange={(height) => set({ height })} />
    </FormDialog>
  );
}
