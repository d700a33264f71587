// The groups of fields that both the wizard and the gate's panel show.
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { GatewrightError } from '../../core/base/errors.ts';
import { nameOf, parseState } from '../../core/blocks/block-state.ts';
import { posSchema } from '../../core/blocks/schemas.ts';
import { parseTeleport } from '../../core/blocks/teleport.ts';
import { retypeGate } from '../../core/capture/capture-gate.ts';
import { FACINGS } from '../../core/gate/facing.ts';
import { GATE_TYPE_LABELS } from '../../core/gate/gate-types.ts';
import { GATE_TYPES, type Gate } from '../../core/gate/gate.ts';
import { TILE_ENTITY_POLICIES } from '../../core/gate/settings.ts';
import { targetOf } from '../../core/gate/targets.ts';
import { changeDetails, changeGroup, useDetails } from '../state/details.ts';
import { changeGates } from '../state/selected-gates.ts';
import { currentWork } from '../state/work.ts';
import { Check, choicesOf } from '../ui/choices.tsx';
import { NumberField, SelectField, TextField } from '../ui/fields.tsx';
import { Callout } from '../ui/layout.tsx';

const PLACES = { domain: 'Domain', district: 'District', street: 'Street', structure: 'Structure' } as const;

export function NameField(): ReactNode {
  const rename = (name: string): void => {
    if (name === '') throw new GatewrightError('A gate needs a name.');
    const { length } = currentWork().selected;
    // Several gates are numbered, so that no two have one name.
    if (length > 1) changeGates('Rename', (gate, index) => ({ ...gate, name: `${name} ${length - index}` }));
    else changeDetails('Rename', { name });
  };
  return <TextField label="Name" value={useDetails().name} onChange={rename} />;
}

export function PlaceFields(): ReactNode {
  const { description, place } = useDetails();
  return (
    <>
      <TextField
        label="Description"
        value={description}
        onChange={(text) => changeDetails('Describe', { description: text })}
      />
      {(Object.keys(PLACES) as (keyof typeof PLACES)[]).map((key) => (
        <TextField
          key={key}
          label={PLACES[key]}
          value={place[key]}
          onChange={(name) => changeGroup('place', `Set the ${key}`, { [key]: name })}
        />
      ))}
    </>
  );
}

export type Stance = Pick<Gate, 'type' | 'facing'>;

/** Each selected gate keeps whichever of the two was not changed. */
function retype(stance: Stance, changed: keyof Stance): void {
  changeGates('Change type', (gate) => {
    const { type, facing } = { ...gate, ...pick(stance, [changed]) };
    return type === gate.type && facing === gate.facing ? gate : retypeGate(gate, type, facing);
  });
}

export function StanceFields({
  onChange = retype,
}: {
  readonly onChange?: (stance: Stance, changed: keyof Stance) => void;
}): ReactNode {
  const { type, facing } = useDetails();
  return (
    <>
      <SelectField
        label="Type"
        value={type}
        choices={choicesOf(GATE_TYPES, GATE_TYPE_LABELS)}
        onChange={(chosen) => onChange({ type: chosen, facing }, 'type')}
      />
      <SelectField
        label="Facing"
        value={facing}
        choices={choicesOf(FACINGS)}
        onChange={(chosen) => onChange({ type, facing: chosen }, 'facing')}
      />
    </>
  );
}

export function HealthFields(): ReactNode {
  const { healthMax, isInvincible, canRespawn, respawnRateSeconds } = useDetails().settings;
  return (
    <>
      <NumberField
        label="Health"
        unit="points"
        value={healthMax}
        min={1}
        onChange={(value) => changeGroup('settings', 'Set the health', { healthMax: value })}
      />
      <NumberField
        label="Respawns after"
        unit="seconds"
        value={respawnRateSeconds}
        min={0}
        disabled={!canRespawn}
        onChange={(value) => changeGroup('settings', 'Set the respawn time', { respawnRateSeconds: value })}
      />
      <Check
        label="Respawns once destroyed"
        checked={canRespawn}
        onChange={(value) => changeGroup('settings', 'Set respawning', { canRespawn: value })}
      />
      <Check
        label="Invincible outside a siege"
        checked={isInvincible}
        onChange={(value) => changeGroup('settings', 'Set invincibility', { isInvincible: value })}
      />
    </>
  );
}

export function AdvancedFields(): ReactNode {
  const details = useDetails();
  const { fallbackMaterial, tileEntityPolicy, regionClosedId, regionOpenedId } = details.settings;
  const setFallback = (text: string): void =>
    changeGroup('settings', 'Set the fallback', { fallbackMaterial: text ? parseState(text) : null });
  return (
    <>
      <TextField
        label="Fallback block"
        placeholder="None"
        hint="Stands in for a block that cannot be placed."
        value={fallbackMaterial ? nameOf(fallbackMaterial) : ''}
        onChange={setFallback}
      />
      <SelectField
        label="Block entities"
        value={tileEntityPolicy}
        choices={choicesOf(TILE_ENTITY_POLICIES)}
        onChange={(value) => changeGroup('settings', 'Set the policy', { tileEntityPolicy: value })}
      />
      {targetOf(details).swapsRegions && (
        <>
          <TextField
            label="Closed region"
            placeholder="WorldGuard id"
            value={regionClosedId}
            onChange={(id) => changeGroup('settings', 'Set the region', { regionClosedId: id })}
          />
          <TextField
            label="Open region"
            placeholder="WorldGuard id"
            value={regionOpenedId}
            onChange={(id) => changeGroup('settings', 'Set the region', { regionOpenedId: id })}
          />
        </>
      )}
    </>
  );
}

/** A schematic counts from its own corner, so a server must be told where that is. */
export function OriginField(): ReactNode {
  const { kind, origin } = useDetails().source;
  if (kind !== 'schematic') return null;
  const setOrigin = (text: string): void => {
    const parsed = posSchema.safeParse(parseTeleport(text)?.pos);
    if (text !== '' && !parsed.success)
      throw new GatewrightError(`"${text}" is not a position in a world. Type x y z.`);
    changeGroup('source', 'Set the origin', { origin: parsed.data ?? null });
  };
  return (
    <>
      <TextField label="Origin" placeholder="x y z" value={origin?.join(' ') ?? ''} onChange={setOrigin} />
      {!origin && (
        <Callout tone="warning">
          Say where the schematic's lowest corner stands in the world, or a server puts it at 0,0,0.
        </Callout>
      )}
    </>
  );
}
