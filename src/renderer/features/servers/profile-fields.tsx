// The parts of the server dialog that say how gates are sent, and to which worlds.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAME_VERSIONS } from '../../../core/blocks/registry.ts';
import type { ServerProfile } from '../../../core/servers/profile.ts';
import { DIALECTS } from '../../../core/servers/sync/dialects.ts';
import { Button } from '../../ui/button.tsx';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { Names } from '../../ui/layout.tsx';

const RELEASES = [
  { value: '', label: 'As each gate was captured' },
  ...GAME_VERSIONS.map(({ name }) => ({ value: name, label: name })).reverse(),
];

interface PartProps {
  readonly profile: ServerProfile;
  readonly onChange: (part: Partial<ServerProfile>) => void;
}

export function Sending({ profile, onChange }: PartProps): ReactNode {
  return (
    <>
      {(!profile.dialect || DIALECTS[profile.dialect].takesGameVersion) && (
        <SelectField
          label="Game version"
          value={profile.gameVersion ?? ''}
          choices={RELEASES}
          onChange={(name) => onChange({ gameVersion: name || null })}
        />
      )}
      <NumberField
        label="Send"
        unit="gates at a time"
        value={profile.concurrency}
        min={1}
        max={32}
        onChange={(concurrency) => onChange({ concurrency })}
      />
      <NumberField
        label="Wait"
        unit="seconds a reply"
        value={profile.timeoutSeconds}
        min={1}
        max={3600}
        onChange={(timeoutSeconds) => onChange({ timeoutSeconds })}
      />
    </>
  );
}

export function Worlds({ profile: { worlds }, onChange }: PartProps): ReactNode {
  if (worlds.length === 0) return null;
  return (
    <>
      <hr />
      <ul className="stack" aria-label="World names">
        {worlds.map(({ world, dimension, serverWorld }, index) => (
          <li key={index} className="row">
            <Names name={`${world} → ${serverWorld}`} detail={[dimension]} />
            <Button
              icon={X}
              label={`Ask again for the name of ${world}`}
              onPress={() => onChange({ worlds: worlds.toSpliced(index, 1) })}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
