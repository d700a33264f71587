import { PlugZap } from 'lucide-react';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { GatewrightError, messageOf } from '../../../core/base/errors.ts';
import { count } from '../../../core/base/text.ts';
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
import { Field } from '../../ui/fields.tsx';
import { Callout } from '../../ui/layout.tsx';
import { attempt, type Tone } from '../../ui/notices.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { HeaderFields, typedHeaders, type HeaderRows } from './header-fields.tsx';
import { Sending, Worlds } from './profile-fields.tsx';

const SIGN_INS = choicesOf(['token', 'password'], { token: 'Token or API key', password: 'Login' });
const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });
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
  const form = useRef<HTMLDivElement>(null);
  const [headerRows, setHeaderRows] = useState<HeaderRows>();
  const hasKeyring = useLoaded(loadHasKeyring).value;
  const isBuiltIn = profile.id === BUILT_IN_ID;
  const isSameHost = server !== undefined && originOf(profile.url) === originOf(server.url);
  const keepsSecret = isSameHost && server.hasSecret && signIn === firstSignIn && !isForgotten;
  const keepsHeaders = isSameHost && server.hasHeaders && !headerRows;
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
      headers: keepsHeaders ? undefined : typedHeaders(form.current!),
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
        ref={form}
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
            <HeaderFields rows={headerRows ?? []} keepsStored={keepsHeaders} onChange={setHeaderRows} />
          </>
        )}
        <hr />
        <Sending profile={profile} onChange={change} />
        <Worlds profile={profile} onChange={change} />
        {verdict && (
          <div key={verdict[1]} ref={reveal}>
            <Callout tone={verdict[0]}>{verdict[1]}</Callout>
          </div>
        )}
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
