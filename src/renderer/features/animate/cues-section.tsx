import { Ear, Search, Sparkles, Volume2, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { shortName } from '../../../core/cues/names.ts';
import { instantIn } from '../../../core/frames/sequence.ts';
import type { Cue } from '../../../core/gate/cues.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { MAX_DURATION_TICKS, moveOf, WAYS } from '../../../core/gate/timing.ts';
import { cueTicks } from '../../../core/motion/cue-ticks.ts';
import { playCues } from '../../actions/play-sounds.ts';
import { addCue, changeCue, chooseCue, removeCue, useChosenCue } from '../../actions/timing-actions.ts';
import { usePlayhead } from '../../state/playhead.ts';
import { usePreferences } from '../../state/preferences.ts';
import { Button } from '../../ui/button.tsx';
import { choicesOf } from '../../ui/choices.tsx';
import { showDialog } from '../../ui/dialog.tsx';
import { Field, NumberField, SelectField } from '../../ui/fields.tsx';
import { ChangesSeveral } from '../../ui/inputs.tsx';
import { Badge, Names, Section } from '../../ui/layout.tsx';
import { attempt } from '../../ui/notices.ts';
import { CuePicker } from './cue-picker.tsx';
import './cues.css';

const WHENS = {
  start: { label: 'At the start', change: { at: 0, everyTicks: undefined } },
  midway: { label: 'Part of the way', change: { at: 0.5, everyTicks: undefined } },
  end: { label: 'At the end', change: { at: 1, everyTicks: undefined } },
  repeated: { label: 'Repeated while moving', change: { at: 0, everyTicks: 8 } },
};
type When = keyof typeof WHENS;

function whenOf({ at, everyTicks }: Cue): When {
  if (everyTicks) return 'repeated';
  return at === 0 ? 'start' : at === 1 ? 'end' : 'midway';
}

interface CueProps {
  readonly gate: Gate;
  readonly index: number;
}

export function CuesSection({ gate }: { readonly gate: Gate }): ReactNode {
  const { cues = [] } = gate;
  const add = (kind: Cue['kind']): Promise<void> =>
    addCue(gate, kind, instantIn(gate, usePlayhead.getState()));
  return (
    <Section title="Cues" aside={cues.length > 0 && <Badge>{cues.length}</Badge>} startsClosed>
      {/* A cue belongs to one gate, however many are selected. */}
      <ChangesSeveral value={false}>
        <ul className="cues" aria-label="Cues" hidden={cues.length === 0}>
          {cues.map((_, index) => (
            <CueRow key={index} gate={gate} index={index} />
          ))}
        </ul>
      </ChangesSeveral>
      <div className="row wrap">
        <Button icon={Volume2} title="At the playhead" onPress={() => add('sound')}>
          Add a sound
        </Button>
        <Button icon={Sparkles} title="At the playhead" onPress={() => add('particles')}>
          Add particles
        </Button>
      </div>
    </Section>
  );
}

function CueRow({ gate, index }: CueProps): ReactNode {
  const cue = gate.cues![index]!;
  const choice = useChosenCue((chosen) =>
    chosen?.gateId === gate.id && chosen.index === index ? chosen : null,
  );
  const isMuted = usePreferences((preferences) => preferences.isMuted);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (!choice) return;
    row.current!.closest('details')!.open = true;
    row.current!.scrollIntoView({ block: 'nearest' });
  }, [choice]);
  const [name, when, Icon] = [shortName(cue.id), whenOf(cue), cue.kind === 'sound' ? Volume2 : Sparkles];
  const moment = {
    start: 'at the start',
    midway: `at ${Math.round(cue.at * 100)}%`,
    end: 'at the end',
    repeated: `every ${cue.everyTicks === 1 ? 'tick' : `${cue.everyTicks} ticks`}`,
  }[when];
  return (
    <li ref={row} className="stack">
      <div className="row">
        <button
          type="button"
          className="list-button grow"
          title={name}
          aria-expanded={choice !== null}
          onClick={() =>
            choice ? useChosenCue.setState(null, true) : void attempt(() => chooseCue(gate, index))
          }
        >
          <Icon />
          <Names name={name} detail={[cue.way === 'opening' ? 'Opening' : 'Closing', moment]} />
        </button>
        {cue.kind === 'sound' && (
          <Button icon={Ear} label={`Listen to ${name}`} disabled={isMuted} onPress={() => playCues([cue])} />
        )}
        <Button icon={X} label={`Remove the cue: ${name}`} onPress={() => removeCue(gate, index)} />
      </div>
      {choice && <CueFields gate={gate} index={index} />}
    </li>
  );
}

/** Particles are seen best a little after they appear. */
const BLOOM_TICKS = 3;

function CueFields({ gate, index }: CueProps): ReactNode {
  const cue = gate.cues![index]!;
  const [when, isSound] = [whenOf(cue), cue.kind === 'sound'];
  const set = (change: Partial<Cue>): void => changeCue('Change a cue', gate, index, change);
  /** Plays the sound as it now is, or goes to the particles. */
  const tryOut = (change: Partial<Cue>): void => {
    set(change);
    if (isSound) playCues([{ ...cue, ...change }]);
    else {
      // This may lie past the last tick, where a seek would stop.
      const tick = moveOf(gate.timing, cue.way).delay + cueTicks(gate.timing, cue)[0]! + BLOOM_TICKS;
      usePlayhead.setState({ way: cue.way, tick, isPlaying: false });
    }
  };
  const pick = async (): Promise<void> => {
    const id = await showDialog<string>((close) => <CuePicker cue={cue} onClose={close} />);
    if (id && id !== cue.id) tryOut({ id });
  };
  return (
    <div className="stack cue-fields">
      <Field label={isSound ? 'Sound' : 'Particles'}>
        <Button
          icon={Search}
          aria-label={isSound ? 'Choose a sound' : 'Choose particles'}
          title={cue.id}
          onPress={pick}
        >
          <span className="clip">{shortName(cue.id)}</span>
        </Button>
      </Field>
      <SelectField label="Way" value={cue.way} choices={choicesOf(WAYS)} onChange={(way) => set({ way })} />
      <SelectField
        label="When"
        value={when}
        choices={Object.entries(WHENS).map(([value, { label }]) => ({ value: value as When, label }))}
        onChange={(value) => set(WHENS[value].change)}
      />
      {(when === 'midway' || when === 'repeated') && (
        <NumberField
          label={when === 'midway' ? 'At' : 'From'}
          unit="% of the way"
          value={Math.round(cue.at * 100)}
          min={0}
          max={100}
          onChange={(percent) => set({ at: percent / 100 })}
        />
      )}
      {cue.everyTicks && (
        <NumberField
          label="Every"
          unit="ticks"
          value={cue.everyTicks}
          min={1}
          max={MAX_DURATION_TICKS}
          onChange={(everyTicks) => set({ everyTicks })}
        />
      )}
      {isSound ? (
        <>
          <NumberField
            label="Volume"
            unit={`${Math.round(16 * Math.max(1, cue.volume))} blocks far`}
            value={cue.volume}
            min={0}
            max={4}
            step={0.05}
            onChange={(volume) => tryOut({ volume })}
          />
          <NumberField
            label="Pitch"
            unit="0.5 to 2"
            value={cue.pitch}
            min={0.5}
            max={2}
            step={0.05}
            onChange={(pitch) => tryOut({ pitch })}
          />
        </>
      ) : (
        <NumberField
          label="Count"
          unit="particles"
          value={cue.count}
          min={1}
          max={200}
          onChange={(count) => tryOut({ count })}
        />
      )}
    </div>
  );
}
