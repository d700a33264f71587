// How the open gate behaves on a server. The gate's panel and the Rehearse mode both show these.
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { HEALTH_DISPLAY_MODES } from '../../../core/gate/settings.ts';
import { figure } from '../../../core/rehearsal/events.ts';
import { MAX_GUARDS } from '../../../core/rehearsal/guards.ts';
import { isLabelShown, type Displayed } from '../../../core/rehearsal/health-display.ts';
import { burnOf, WEAPONS } from '../../../core/rehearsal/weapons.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { Button } from '../../ui/button.tsx';
import { Check, choicesOf } from '../../ui/choices.tsx';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { NumberInput } from '../../ui/inputs.tsx';
import { Badge, Section } from '../../ui/layout.tsx';
import { HealthLabel } from './health-label.tsx';
import { LiveDifference } from './live-difference.tsx';
import { PassThroughFields } from './pass-through-fields.tsx';
import { REHEARSAL_COMMANDS } from './rehearsal-commands.ts';
import { useOpenEntry, useStage } from './scenario-state.ts';
import { changeSettings, SettingCheck, SliderField, useSettings } from './setting-fields.tsx';
import './rehearsal.css';

export function BehaviourSections(): ReactNode {
  const { allowPassThrough, showHealthDisplay, allowContinuousDamage, guardCount, isSiegeObjective } =
    useSettings();
  const [startsPlacing] = useState(useStage.getState().isPlacingGuards);
  const onOff = (isOn: boolean): ReactNode => <Badge>{isOn ? 'On' : 'Off'}</Badge>;
  return (
    <>
      <Section title="Pass-through" aside={onOff(allowPassThrough)} startsClosed>
        <PassThroughFields />
      </Section>
      <Section title="Health label" aside={onOff(showHealthDisplay)} startsClosed>
        <LabelFields />
      </Section>
      <Section title="Fire" aside={onOff(allowContinuousDamage)} startsClosed>
        <FireFields />
      </Section>
      <Section title="Guards" aside={<Badge>{guardCount || 'None'}</Badge>} startsClosed={!startsPlacing}>
        <GuardFields />
      </Section>
      <Section
        title="In a siege"
        aside={<Badge>{isSiegeObjective ? 'Objective' : 'Obstacle'}</Badge>}
        startsClosed
      >
        <SettingCheck name="isSiegeObjective" label="An objective, which can be captured" />
        <SettingCheck name="animateDuringSiege" label="Animate during a siege" />
        <SettingCheck name="isOverridable" label="An admin may override it" />
      </Section>
    </>
  );
}

function LabelFields(): ReactNode {
  const { healthMax, healthDisplayMode, healthDisplayYOffset } = useSettings();
  const entry = useOpenEntry();
  const [percent, setPercent] = useState(100);
  const [isInSiege, setIsInSiege] = useState(false);
  const state: Displayed = {
    entry,
    gate: entry.gate,
    health: (healthMax * percent) / 100,
    position: 'closed',
    isDestroyed: percent === 0,
    isInSiege,
  };
  return (
    <>
      <SettingCheck name="showHealthDisplay" label="Show the health label" />
      <SelectField
        label="Shown"
        value={healthDisplayMode}
        choices={choicesOf(HEALTH_DISPLAY_MODES)}
        onChange={(mode) => changeSettings('Set when the label shows', { healthDisplayMode: mode })}
      />
      <NumberField
        label="Height"
        unit="blocks up"
        value={healthDisplayYOffset}
        min={0}
        max={10}
        onChange={(height) => changeSettings('Move the label', { healthDisplayYOffset: height })}
      />
      <div className="label-preview" role="group" aria-label="Preview of the label">
        {isLabelShown(state) ? <HealthLabel state={state} /> : <p className="hint">No label is shown.</p>}
      </div>
      <SliderField
        label="Preview at"
        value={percent}
        text={`${percent}%`}
        min={0}
        max={100}
        onChange={setPercent}
      />
      <Check label="Preview in a siege" checked={isInSiege} onChange={setIsInSiege} />
    </>
  );
}

function FireFields(): ReactNode {
  const settings = useSettings();
  const { continuousDamageMultiplier: multiplier, continuousDamageDurationSeconds: duration } = settings;
  return (
    <>
      <SettingCheck name="allowContinuousDamage" label="Allow continuous damage" />
      <SliderField
        label="Multiplier"
        value={multiplier}
        text={`${multiplier}×`}
        min={0.5}
        max={2}
        step={0.1}
        onChange={(value, gesture) =>
          changeSettings('Set the fire’s multiplier', { continuousDamageMultiplier: value }, gesture)
        }
      />
      <NumberField
        label="Burns for"
        unit="seconds"
        value={duration}
        min={1}
        max={30}
        onChange={(value) =>
          changeSettings('Set the fire’s duration', { continuousDamageDurationSeconds: value })
        }
      />
      <table className="table compact" aria-label="Weapon damage">
        <thead>
          <tr>
            <th>Weapon</th>
            {['Base', 'Modified', 'Total'].map((heading) => (
              <th key={heading} className="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.values(WEAPONS).map(({ label, fire }) => {
            if (!fire) return null;
            const { damagePerSecond, total } = burnOf(fire, settings);
            return (
              <tr key={label}>
                <td>{label}</td>
                <td className="number">{figure(fire.damagePerSecond)}/s</td>
                <td className="number">{figure(damagePerSecond)}/s</td>
                <td className="number">{figure(total)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="hint">The multiplier scales every source. Lava burns twice as long.</p>
      <LiveDifference topic="fire" />
    </>
  );
}

function GuardFields(): ReactNode {
  const { guardCount, guardNpcTemplate, guardSpawnLocations: points } = useSettings();
  const setPoints = (guardSpawnLocations: typeof points): void =>
    changeSettings('Change a spawn point', { guardSpawnLocations });
  return (
    <>
      <NumberField
        label="Guards"
        value={guardCount}
        min={0}
        max={MAX_GUARDS}
        onChange={(value) => changeSettings('Set the guards', { guardCount: value })}
      />
      <TextField
        label="NPC template"
        placeholder="None"
        value={guardNpcTemplate}
        onChange={(name) => changeSettings('Set the guards’ template', { guardNpcTemplate: name })}
      />
      {points.map((point, index) => (
        <div key={index} className="row spawn-point">
          <span className="grow clip">{[point.x, point.y, point.z].map(figure).join(', ')}</span>
          <span className="hint">Yaw</span>
          <NumberInput
            label={`Yaw of spawn point ${index + 1}`}
            value={point.yaw}
            min={-360}
            max={360}
            onChange={(yaw) => setPoints(points.with(index, { ...point, yaw }))}
          />
          <Button
            icon={Trash2}
            label={`Remove spawn point ${index + 1}`}
            onPress={() => setPoints(points.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="row">
        <CommandButton command={REHEARSAL_COMMANDS.placeGuards}>Place spawn points</CommandButton>
        <CommandButton command={REHEARSAL_COMMANDS.spawnGuards} icon={undefined}>
          Spawn now
        </CommandButton>
      </div>
      <p className="hint">
        They spawn as the gate loses health, when a siege starts, or on command, and stand still.
      </p>
      <LiveDifference topic="guards" />
    </>
  );
}
