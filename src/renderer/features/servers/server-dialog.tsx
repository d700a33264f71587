import { PlugZap, X } from 'lucide-react';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { GatewrightError, messageOf } from '../../../core/base/errors.ts';
import { count } from '../../../core/base/text.ts';
import { GAME_VERSIONS } from '../../../core/blocks/registry.ts';
import {
  BUILT_IN_ID,
  serverProfileSchema,
  serverUrlSchema,
  type ServerProfile,
} from '../../../core/servers/profile.ts';
import { DIALECTS } from '../../../core/servers/sync/dialects.ts';
import type { SentArgs } from '../../../preload/contract/calls.ts';
import type { ListedServer } from '../../../preload/contract/server-calls.ts';
import { call } from '../../state/bridge.ts';
import { chooseServer, loadServers, serversChanged } from '../../state/servers.ts';
import { Button } from '../../ui/button.tsx';
import { choicesOf, Segmented } from '../../ui/choices.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Field, NumberField, SelectField } from '../../ui/fields.tsx';
import { Callout, Names } from '../../ui/layout.tsx';
import { attempt, type Tone } from '../../ui/notices.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

const SIGN_INS = choicesOf(['token', 'password'], { token: 'Token or API key', password: 'Login' });
const RELEASES = [
  { value: '', label: 'As each gate was captured' },
  ...GAME_VERSIONS.map(({ name }) => ({ value: name, label: name })).reverse(),
];
const loadHasKeyring = (): Promise<boolean> => call('hasKeyring');

/** A server that is added becomes the chosen one. */
export async function editServer(server?: ListedServer): Promise<void> {
  await showDialog((close) => <ServerDialog server={server} onClose={close} />);
}

function blankProfile(): ServerProfile {
  const defaults = serverProfileSchema.omit({ name: true, url: true }).parse({ id: crypto.randomUUID() });
  return { ...defaults, name: '', url: '' };
}

interface ServerDialogProps {
  readonly server: ListedServer | undefined;
  readonly onClose: () => void;
}

function ServerDialog({ server, onClose }: ServerDialogProps): ReactNode {
  const firstSignIn = server?.login ? 'password' : 'token';
  const [profile, setProfile] = useState<ServerProfile>(server ?? blankProfile);
  const [signIn, setSignIn] = useState<'token' | 'password'>(firstSignIn);
  const [isForgotten, setForgotten] = useState(false);
  const [verdict, setVerdict] = useState<readonly [Tone, string]>();
  /** Uncontrolled, so that what is typed lives only in the field. */
  const secretField = useRef<HTMLInputElement>(null);
  const hasKeyring = useLoaded(loadHasKeyring).value;
  const isBuiltIn = profile.id === BUILT_IN_ID;
  const keepsSecret =
    Boolean(server?.hasSecret) &&
    signIn === firstSignIn &&
    !isForgotten &&
    originOf(profile.url) === originOf(server!.url);
  const change = (part: Partial<ServerProfile>): void => setProfile((before) => ({ ...before, ...part }));

  const draft = (): SentArgs<'saveServer'> => {
    const { data: url, error } = serverUrlSchema.safeParse(profile.url);
    if (error) throw new GatewrightError(`The address is not valid. ${error.issues[0]!.message}.`);
    const login = signIn === 'password' ? profile.login.trim() : '';
    if (signIn === 'password' && !login)
      throw new GatewrightError('Give the name or email address to log in with.');
    const typed = secretField.current?.value;
    return {
      profile: { ...profile, url, login, name: profile.name.trim() || new URL(url).host },
      secret: !typed && keepsSecret ? undefined : { [signIn]: typed },
    };
  };
  const reporting = (work: () => Promise<void>) => (): Promise<void> =>
    work().catch((error) => setVerdict(['error', messageOf(error)]));
  const test = reporting(async () => {
    setVerdict(['info', 'Connecting…']);
    const { dialect, places } = await call('testServer', draft());
    change({ dialect });
    const offered = `${count(places.district.length, 'district')} and ${count(places.street.length, 'street')}`;
    setVerdict(['success', `Connected: ${DIALECTS[dialect].label}, with ${offered}.`]);
  });
  const save = reporting(async () => {
    const saved = draft();
    await call('saveServer', saved);
    await serversChanged();
    if (!server) chooseServer(profile.id);
    onClose();
    // New gates follow its dialect. If it is down, whatever needs it next will say so.
    await call('testServer', { profile: saved.profile }).then(loadServers, () => {});
  });

  const buttons = (
    <>
      <Button icon={PlugZap} disabled={verdict?.[0] === 'info'} onPress={test}>
        Test
      </Button>
      <span className="grow" />
      <Button onPress={() => onClose()}>Cancel</Button>
      <Button look="primary" onPress={save}>
        Save
      </Button>
    </>
  );
  const secretLabel = signIn === 'token' ? 'Token' : 'Password';
  return (
    <Dialog
      title={server ? server.name : 'Add a server'}
      className="server-dialog"
      onDismiss={onClose}
      buttons={buttons}
    >
      <div
        className="stack"
        onKeyDown={({ key, target }) => {
          if (key === 'Enter' && (target as Element).matches('input:not([inputmode])')) void attempt(save);
        }}
      >
        {!isBuiltIn && (
          <Typed
            label="Address"
            placeholder="https://example.org"
            value={profile.url}
            onType={(url) => change({ url, dialect: null })}
          />
        )}
        <Typed
          label="Name"
          placeholder="Optional"
          maxLength={200}
          value={profile.name}
          onType={(name) => change({ name })}
        />
        {!isBuiltIn && (
          <>
            <Field label="Sign in with">
              <Segmented label="Sign in with" value={signIn} choices={SIGN_INS} onChange={setSignIn} />
            </Field>
            {signIn === 'password' && (
              <Typed
                label="User"
                placeholder="Minecraft name or email address"
                value={profile.login}
                onType={(login) => change({ login })}
              />
            )}
            <Field label={secretLabel} hint={secretHint(hasKeyring, profile.url)}>
              <div className="row">
                <input
                  key={signIn}
                  ref={secretField}
                  type="password"
                  className="input"
                  aria-label={secretLabel}
                  placeholder={
                    keepsSecret ? 'Unchanged' : signIn === 'token' ? 'If the server wants one' : ''
                  }
                />
                {keepsSecret && <Button onPress={() => setForgotten(true)}>Forget</Button>}
              </div>
            </Field>
          </>
        )}
        <hr />
        <Sending profile={profile} onChange={change} />
        <Worlds profile={profile} onChange={change} />
        {verdict && <Callout tone={verdict[0]}>{verdict[1]}</Callout>}
      </div>
    </Dialog>
  );
}

function originOf(address: string): string | undefined {
  const url = serverUrlSchema.safeParse(address).data;
  return url && new URL(url).origin;
}

function secretHint(hasKeyring: boolean | undefined, address: string): string {
  const isExposed = /^http:\/\/(?!(localhost|127\.[\d.]+|\[::1\])(:|$))/.test(originOf(address) ?? '');
  const keeping =
    hasKeyring === false
      ? 'This computer has no keyring, so it is kept only until Gatewright closes.'
      : 'Kept encrypted with the system’s keyring.';
  return isExposed ? `${keeping} It travels unencrypted to an http:// address.` : keeping;
}

interface TypedProps extends ComponentProps<'input'> {
  readonly label: string;
  readonly onType: (text: string) => void;
}

function Typed({ label, onType, ...rest }: TypedProps): ReactNode {
  return (
    <Field label={label}>
      <input
        className="input"
        aria-label={label}
        spellCheck={false}
        onChange={({ target }) => onType(target.value)}
        {...rest}
      />
    </Field>
  );
}

interface PartProps {
  readonly profile: ServerProfile;
  readonly onChange: (part: Partial<ServerProfile>) => void;
}

function Sending({ profile, onChange }: PartProps): ReactNode {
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

function Worlds({ profile: { worlds }, onChange }: PartProps): ReactNode {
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
