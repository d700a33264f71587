import { Earth } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ComponentType, ReactNode } from 'react';
import { cancelCapture } from '../../actions/finish-capture.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import {
  AdvancedFields,
  HealthFields,
  NameField,
  OriginField,
  PlaceFields,
  StanceFields,
  type Stance,
} from '../../panels/detail-fields.tsx';
import { GateFacts } from '../../panels/gate-facts.tsx';
import { MotionFields } from '../../panels/motion-fields.tsx';
import { Problems } from '../../panels/problems-section.tsx';
import { TimingFields } from '../../panels/timing-fields.tsx';
import { hasGate } from '../../state/app-state.ts';
import { changeDetails } from '../../state/details.ts';
import { useAppState } from '../../state/registry.ts';
import { currentWork, useGate, useWork } from '../../state/work.ts';
import { useWorld } from '../../state/world.ts';
import { Button } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/layout.tsx';
import { BlocksStep } from './blocks-step.tsx';
import { setCapture } from './capture-actions.ts';
import { CAPTURE_COMMANDS } from './capture-commands.ts';
import { STEPS, useWizard, type WizardStep } from './wizard-state.ts';
import './wizard.css';

const STEP_VIEWS: Record<WizardStep, ComponentType> = {
  Basics: BasicsStep,
  Type: TypeStep,
  Blocks: BlocksStep,
  Motion: MotionStep,
  Advanced: AdvancedFields,
  Review: ReviewStep,
};

function goTo(step: WizardStep | undefined): void {
  if (step) useWizard.setState({ step });
}

export function WizardPanel(): ReactNode {
  const hasWorld = useWorld(({ world }) => world !== null);
  const hasBegun = useWork(({ wizard }) => wizard !== null);
  // Until a new capture has begun, the other steps would edit the gate that is open.
  const hasOtherGate = useAppState(hasGate) && !hasBegun;
  const chosen = useWizard((state) => state.step);
  const step = hasOtherGate ? 'Blocks' : chosen;
  const [index, Step] = [STEPS.indexOf(step), STEP_VIEWS[step]];
  if (!hasWorld) {
    return (
      <EmptyState
        icon={Earth}
        title="No world is open"
        text="Gates are captured from a world or a schematic."
      >
        <CommandButton command="openWorld" look="primary">
          Open a world
        </CommandButton>
      </EmptyState>
    );
  }
  return (
    <>
      <Tabs.Root className="column" value={step} onValueChange={(value) => goTo(value as WizardStep)}>
        <Tabs.List className="steps" aria-label="Steps">
          {STEPS.map((name, number) => (
            <Tabs.Trigger key={name} value={name} disabled={hasOtherGate && name !== step}>
              <span aria-hidden>{number + 1}</span>
              {name}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value={step} className="scroll">
          <div className="stack padded">
            <Step />
          </div>
        </Tabs.Content>
      </Tabs.Root>
      <footer className="row">
        <Button look="quiet" disabled={!hasBegun} onPress={cancelCapture}>
          Cancel
        </Button>
        <span className="grow" />
        <Button disabled={hasOtherGate || index === 0} onPress={() => goTo(STEPS[index - 1])}>
          Back
        </Button>
        <Button disabled={hasOtherGate || index === STEPS.length - 1} onPress={() => goTo(STEPS[index + 1])}>
          Next
        </Button>
        <CommandButton command={CAPTURE_COMMANDS.createGate} look="primary">
          Create
        </CommandButton>
      </footer>
    </>
  );
}

function BasicsStep(): ReactNode {
  return (
    <>
      <NameField />
      <PlaceFields />
      <OriginField />
      <hr />
      <HealthFields />
    </>
  );
}

function TypeStep(): ReactNode {
  const change = (stance: Stance): void => {
    const capture = currentWork().wizard?.capture;
    if (capture) setCapture('Change type', capture, stance);
    else changeDetails('Change type', stance);
  };
  return (
    <>
      <StanceFields onChange={change} />
      <p className="hint">A gate faces the side that it opens toward. A click on a gate works both out.</p>
    </>
  );
}

function MotionStep(): ReactNode {
  const gate = useGate();
  return (
    <>
      {gate && <MotionFields gate={gate} />}
      <TimingFields />
    </>
  );
}

function ReviewStep(): ReactNode {
  const gate = useGate();
  if (!gate) return <p className="muted">Select the gate's blocks in step 1 first.</p>;
  return (
    <>
      <GateFacts gate={gate} />
      <hr />
      <Problems gate={gate} />
      <OriginField />
    </>
  );
}
