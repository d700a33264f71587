import { omit, sumBy, uniqBy } from 'es-toolkit';
import { Link, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { displayName, nameOf } from '../../../core/blocks/block-state.ts';
import { toWorld } from '../../../core/blocks/position.ts';
import { replaceRope, ropeMaterials } from '../../../core/design/ropes.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import type { Rope } from '../../../core/gate/leaf.ts';
import { replaceGate } from '../../actions/timing-actions.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { editAroundGate } from '../../state/edit-world.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/choices.tsx';
import { Badge, Section } from '../../ui/layout.tsx';

export function RopesSection({ gate }: { readonly gate: Gate }): ReactNode {
  const total = sumBy(gate.leaves, ({ ropes = [] }) => ropes.length);
  return (
    <Section title="Ropes" aside={total > 0 && <Badge>{total}</Badge>} startsClosed>
      <ul className="parts" aria-label="Ropes" hidden={total === 0}>
        {gate.leaves.flatMap(({ ropes = [] }, leaf) =>
          ropes.map((_, index) => <RopeRow key={`${leaf} ${index}`} gate={gate} leaf={leaf} index={index} />),
        )}
      </ul>
      <div className="row">
        <CommandButton command="addRope">Add a rope</CommandButton>
      </div>
    </Section>
  );
}

function RopeRow({
  gate,
  leaf,
  index,
}: {
  readonly gate: Gate;
  readonly leaf: number;
  readonly index: number;
}): ReactNode {
  const { anchor, ropes = [] } = gate.leaves[leaf]!;
  const rope = ropes[index]!;
  const where = toWorld(anchor, rope.from).join(' ');
  const replace = async (label: string, ...next: Rope[]): Promise<void> => {
    const { gate: changed, edits } = replaceRope(gate, leaf, index, ...next);
    if (edits.length > 0) await editAroundGate(label, edits, changed);
    else replaceGate(label, changed);
  };
  const materials = uniqBy([rope.state, ...ropeMaterials(gate)], nameOf);
  return (
    <li className="row">
      <Link />
      <span className="grow clip">From {where}</span>
      <Select
        label={`Material of the rope from ${where}`}
        value={rope.state}
        choices={materials.map((state) => ({ value: state, label: displayName(state) }))}
        onChange={(state) => replace('Change a rope', { ...omit(rope, ['built']), state })}
      />
      <Button icon={X} label={`Remove the rope from ${where}`} onPress={() => replace('Remove a rope')} />
    </li>
  );
}
