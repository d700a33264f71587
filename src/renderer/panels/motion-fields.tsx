import type { ReactNode } from 'react';
import { add, cellKey, DOWN, parseVec3, subtract, UP, type Vec3 } from '../../core/blocks/position.ts';
import { PLAYBACKS, snapPivot } from '../../core/frames/playbacks.ts';
import { FACING_STEPS, FACINGS } from '../../core/gate/facing.ts';
import { MAX_REACH } from '../../core/gate/fields.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { Motion, Slide, Swing } from '../../core/gate/leaf.ts';
import { setLeafMotion, setLeavesKind } from '../../core/motion/edit-motion.ts';
import { changeDetails } from '../state/details.ts';
import { changeGates } from '../state/selected-gates.ts';
import { currentLeaf, useSelectedLeaf } from '../state/selected-leaf.ts';
import { Check, choicesOf, Segmented } from '../ui/choices.tsx';
import { Field, NumberField, SelectField } from '../ui/fields.tsx';
import { NumberInput, VectorInput } from '../ui/inputs.tsx';
import { CommandButton } from './command-button.tsx';

const STEP_CHOICES = [
  { value: cellKey(UP), label: 'Up' },
  { value: cellKey(DOWN), label: 'Down' },
  ...choicesOf(FACINGS).map(({ value, label }) => ({ value: cellKey(FACING_STEPS[value]), label })),
];
const LEAF_CHOICES = [
  { value: '0', label: 'Left' },
  { value: '1', label: 'Right' },
];

const HIDING_CHOICES = choicesOf(['never', 'wall', 'box'] as const, {
  never: 'Never: it has a slot',
  wall: 'Behind the wall',
  box: 'Outside its box',
});

interface FieldsProps<M extends Motion> {
  readonly gate: Gate;
  readonly leaf: number;
  readonly motion: M;
  readonly change: (label: string, change: Partial<M>) => void;
}

export function MotionFields({ gate }: { readonly gate: Gate }): ReactNode {
  const leaf = currentLeaf(gate, useSelectedLeaf());
  const { motion } = gate.leaves[leaf]!;
  const change = (label: string, changed: Partial<Motion>): void =>
    changeGates(label, (each) => {
      const index = currentLeaf(each, leaf);
      const own = each.leaves[index]!.motion;
      const next = each.id === gate.id ? ({ ...own, ...changed } as Motion) : following(own, motion, changed);
      return next === own ? each : setLeafMotion(each, index, next);
    });
  const shared = { gate, leaf, change };
  return (
    <>
      {gate.type === 'DOUBLE_DOORS' && (
        <Field label="Leaves">
          <Segmented
            label="Leaves"
            value={motion.kind}
            choices={choicesOf(['swing', 'slide'] as const)}
            onChange={(kind) =>
              changeGates(`Make the leaves ${kind}`, (each) =>
                each.type === gate.type ? setLeavesKind(each, kind) : each,
              )
            }
          />
        </Field>
      )}
      {gate.leaves.length > 1 && (
        <Field label="Leaf">
          <div className="row">
            <Segmented
              label="Leaf"
              value={String(leaf)}
              choices={LEAF_CHOICES}
              onChange={(index) => useSelectedLeaf.setState(Number(index))}
            />
            <Check
              label="Mirrored"
              hint="A change to one leaf is mirrored in the other"
              checked={gate.mirrored}
              onChange={(mirrored) => changeDetails('Set mirroring', { mirrored })}
            />
          </div>
        </Field>
      )}
      {motion.kind === 'slide' ? (
        <SlideFields motion={motion} {...shared} />
      ) : (
        <SwingFields motion={motion} {...shared} />
      )}
    </>
  );
}

/** Another selected gate takes what does not depend on where a gate stands or which way it faces. */
function following(own: Motion, shown: Motion, changed: Partial<Motion>): Motion {
  if (own.kind !== shown.kind || 'pivot' in changed || 'axis' in changed) return own;
  if ('step' in changed && changed.step?.[1] === 0) return own;
  if (own.kind === 'swing' && shown.kind === 'swing' && 'degrees' in changed)
    return { ...own, degrees: changed.degrees! * (own.degrees * shown.degrees < 0 ? -1 : 1) + 0 };
  return { ...own, ...changed } as Motion;
}

function SlideFields({ motion, change }: FieldsProps<Slide>): ReactNode {
  return (
    <>
      <StepField
        label="Direction"
        step={motion.step}
        onChange={(step) => change('Turn the slide', { step })}
      />
      <Field label="Travel">
        <div className="row">
          <NumberInput
            label="Travel"
            value={motion.distance}
            min={-MAX_REACH}
            max={MAX_REACH}
            onChange={(distance) => change('Set the travel', { distance })}
          />
          <CommandButton command="flipMotion" className="unit">
            Flip
          </CommandButton>
        </div>
      </Field>
      <SelectField
        label="Blocks hide"
        value={motion.hide ? 'wall' : motion.clip ? 'box' : 'never'}
        choices={HIDING_CHOICES}
        onChange={(way) => change('Set hiding', { hide: way === 'wall' || undefined, clip: way === 'box' })}
      />
    </>
  );
}

function SwingFields({ gate, leaf, motion, change }: FieldsProps<Swing>): ReactNode {
  const { anchor } = gate.leaves[leaf]!;
  const moveHinge = (pos: Vec3): void =>
    change('Move the hinge', { pivot: snapPivot(gate, leaf, subtract(pos, anchor)) });
  return (
    <>
      <Field label="Hinge">
        <VectorInput
          label="Hinge"
          value={add(anchor, motion.pivot)}
          step={PLAYBACKS[gate.playback].hingeStep}
          onChange={moveHinge}
        />
      </Field>
      <StepField label="Axis" step={motion.axis} onChange={(axis) => change('Turn the hinge', { axis })} />
      <Field label="Angle">
        <div className="row">
          <NumberInput
            label="Angle"
            value={motion.degrees}
            min={-180}
            max={180}
            onChange={(degrees) => change('Set the angle', { degrees })}
          />
          <CommandButton command="flipMotion" className="unit">
            Flip
          </CommandButton>
        </div>
      </Field>
      {gate.type === 'DRAWBRIDGE' && PLAYBACKS[gate.playback].hasDeckLength && (
        <NumberField
          label="Deck length"
          unit="0 is its height"
          value={motion.deckLength ?? 0}
          min={0}
          max={MAX_REACH}
          onChange={(length) => change('Set the deck length', { deckLength: length || undefined })}
        />
      )}
    </>
  );
}

function StepField({
  label,
  step,
  onChange,
}: {
  readonly label: string;
  readonly step: Vec3;
  readonly onChange: (step: Vec3) => void;
}): ReactNode {
  return (
    <SelectField
      label={label}
      value={cellKey(step)}
      choices={STEP_CHOICES}
      onChange={(key) => onChange(parseVec3(key)!)}
    />
  );
}
