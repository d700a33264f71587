// What has to be given before gates can be sent, each with the means to give it to all that lack it.
import { useState, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { listPlaces, PLACE_KINDS } from '../../../core/servers/places.ts';
import { worldNameSchema, type WorldMapping } from '../../../core/servers/profile.ts';
import { DIALECTS } from '../../../core/servers/sync/dialects.ts';
import type { UploadPlan } from '../../../core/servers/sync/plan.ts';
import { mapWorld } from '../../state/servers.ts';
import { Button } from '../../ui/button.tsx';
import { Check } from '../../ui/choices.tsx';
import { Callout } from '../../ui/layout.tsx';
import { attempt } from '../../ui/notices.ts';
import { placeField, settingField } from './row-fields.ts';
import { RowInput } from './row-input.tsx';
import { setOptions, useUpload } from './upload-state.ts';

export function MissingValues({ plan }: { readonly plan: UploadPlan }): ReactNode {
  const templates = plan.places.npcTemplate.map(({ name }) => ({ value: name, label: name }));
  const templateField = {
    ...settingField('guardNpcTemplate'),
    choices: [{ value: '', label: 'No template' }, ...templates],
  };
  const lacking = [
    ...PLACE_KINDS.map((kind) => [kind, placeField(kind, plan)] as const),
    ['guardNpcTemplate', templateField] as const,
  ]
    .map(([value, field]) => ({
      field,
      rows: plan.rows.filter(({ action, missing }) => action === 'blocked' && missing.includes(value)),
    }))
    .filter(({ rows }) => rows.length > 0);
  const isComplete = lacking.length + plan.unmappedWorlds.length === 0;
  const offersPlaces = plan.missingPlaces.length > 0 && DIALECTS[plan.dialect].createsPlaces;
  if (isComplete && !offersPlaces) return null;
  return (
    <section className="missing" aria-label="Missing values">
      <Callout tone={isComplete ? 'info' : 'warning'}>
        {offersPlaces && <NewPlaces plan={plan} />}
        {plan.unmappedWorlds.map((world) => (
          <WorldName key={`${world.world} ${world.worldId} ${world.dimension}`} suggestion={world} />
        ))}
        {lacking.map(({ field, rows }) => (
          <div key={field.label} className="row">
            <p className="grow">{`${count(rows.length, 'gate needs', 'gates need')} a ${field.label.toLowerCase()} that this server has.`}</p>
            <RowInput field={field} rows={rows} label={`Missing ${field.label.toLowerCase()}`} isMissing />
          </div>
        ))}
      </Callout>
    </section>
  );
}

function NewPlaces({ plan }: { readonly plan: UploadPlan }): ReactNode {
  const createPlaces = useUpload((state) => state.options.createPlaces);
  return (
    <div className="row new-places">
      <p className="grow">
        {plan.newPlaces.length > 0
          ? `The upload creates ${listPlaces(plan.newPlaces)}.`
          : `The server lacks ${listPlaces(plan.missingPlaces)}.`}
      </p>
      <Check
        label="Create missing places"
        hint="They are made when you upload, for the gates that are sent."
        checked={createPlaces}
        onChange={(isOn) => setOptions({ createPlaces: isOn })}
      />
    </div>
  );
}

function WorldName({ suggestion }: { readonly suggestion: WorldMapping }): ReactNode {
  const [serverWorld, setServerWorld] = useState(suggestion.serverWorld);
  const isValid = worldNameSchema.safeParse(serverWorld).success;
  const world = `${suggestion.world || 'the unnamed world'} (${suggestion.dimension.replace('minecraft:', '')})`;
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(() => mapWorld({ ...suggestion, serverWorld }));
      }}
    >
      <p className="grow">{`What does the server call ${world}? Gates are pasted into that world.`}</p>
      <input
        className="input"
        aria-label={`The server’s name for ${world}`}
        aria-invalid={!isValid}
        spellCheck={false}
        value={serverWorld}
        onChange={({ target }) => setServerWorld(target.value)}
      />
      <Button type="submit" disabled={!isValid}>
        Confirm
      </Button>
    </form>
  );
}
