import { ArrowDown, ArrowUp, FileArchive, FolderOpen, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { call } from '../../state/bridge.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/choices.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { fileName } from '../../ui/file-name.ts';
import { Callout, Section, ToneIcon } from '../../ui/layout.tsx';
import { useView } from '../../viewport/view-state.ts';
import { automaticJar, changeChoice, refreshPacks, refusal, usePacks } from './packs.ts';
import './packs.css';

const MOST_SKIPPED_SHOWN = 50;

export async function showPacksDialog(): Promise<void> {
  await Promise.all([showDialog((close) => <PacksDialog onClose={() => close()} />), refreshPacks()]);
}

async function chooseJar(): Promise<void> {
  const filter = { name: 'Client jars', extensions: ['jar'] };
  const [jar] = await call('choosePaths', { title: 'Choose a client jar', pick: 'file', filter });
  if (jar) await changeChoice({ jar });
}

async function addPacks(pick: 'files' | 'folder'): Promise<void> {
  const filter =
    pick === 'files' ? { name: 'Resource packs and mods', extensions: ['zip', 'jar'] } : undefined;
  const added = await call('choosePaths', { title: 'Add a resource pack', pick, filter });
  await changeChoice({ packs: [...new Set([...added, ...usePacks.getState().choice.packs])] });
}

function PacksDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { choice, refused } = usePacks();
  const isReading = useView((view) => view.isReadingPacks);
  return (
    <Dialog
      title="Textures and packs"
      className="packs-dialog"
      onDismiss={onClose}
      buttons={
        <>
          <span className="grow muted" role="status">
            {isReading && 'Reading…'}
          </span>
          <Button look="primary" onPress={onClose}>
            Done
          </Button>
        </>
      }
    >
      <h3>The game</h3>
      <JarChoice />
      <h3>Resource packs</h3>
      {choice.packs.length === 0 ? (
        <p className="muted">None yet. Packs lie over the game, and the top one wins.</p>
      ) : (
        <ol aria-label="Resource packs">
          {choice.packs.map((path) => (
            <PackRow key={path} path={path} />
          ))}
        </ol>
      )}
      <div className="row">
        <Button icon={FileArchive} onPress={() => addPacks('files')}>
          Add a zip…
        </Button>
        <Button icon={FolderOpen} onPress={() => addPacks('folder')}>
          Add a folder…
        </Button>
      </div>
      {[...refused].map(([path, why]) => (
        <Callout key={path} tone="error">
          {refusal(path, why)}
        </Callout>
      ))}
      <SkippedFiles />
    </Dialog>
  );
}

function JarChoice(): ReactNode {
  const { choice, jars } = usePacks();
  const automatic = automaticJar();
  const choices = [
    {
      value: 'auto',
      label: `Automatic (${automatic ? `Minecraft ${automatic.version}` : 'no game was found'})`,
    },
    ...jars.map(({ path, version }) => ({ value: path, label: `Minecraft ${version}` })),
    { value: 'none', label: 'Gatewright’s own textures' },
  ];
  if (!choices.some(({ value }) => value === choice.jar))
    choices.push({ value: choice.jar, label: fileName(choice.jar) });
  return (
    <div className="row">
      <Select
        label="Client jar"
        value={choice.jar}
        choices={choices}
        onChange={(jar) => changeChoice({ jar })}
      />
      <Button onPress={chooseJar}>Choose a jar…</Button>
    </div>
  );
}

function PackRow({ path }: { readonly path: string }): ReactNode {
  const { choice, refused } = usePacks();
  const [name, index] = [fileName(path), choice.packs.indexOf(path)];
  const others = choice.packs.toSpliced(index, 1);
  const moveTo = (place: number): Promise<void> => changeChoice({ packs: others.toSpliced(place, 0, path) });
  return (
    <li className="row">
      {refused.has(path) && <ToneIcon tone="error" />}
      <span className="grow clip" title={path}>
        {name}
      </span>
      <Button
        icon={ArrowUp}
        label={`Move ${name} up`}
        disabled={index === 0}
        onPress={() => moveTo(index - 1)}
      />
      <Button
        icon={ArrowDown}
        label={`Move ${name} down`}
        disabled={index === others.length}
        onPress={() => moveTo(index + 1)}
      />
      <Button icon={X} label={`Remove ${name}`} onPress={() => changeChoice({ packs: others })} />
    </li>
  );
}

function SkippedFiles(): ReactNode {
  const skipped = usePacks((state) => state.skipped);
  if (skipped.length === 0) return null;
  return (
    <Section title={`${count(skipped.length, 'file')} could not be read`} startsClosed>
      {skipped.slice(0, MOST_SKIPPED_SHOWN).map((text) => (
        <p key={text} className="hint">
          {text}
        </p>
      ))}
    </Section>
  );
}
