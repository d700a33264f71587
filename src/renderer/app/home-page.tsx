import { Box, Earth, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { GATE_TYPE_LABELS } from '../../core/gate/gate-types.ts';
import type { GatePage } from '../../core/library/listing.ts';
import type { ListedSource } from '../../preload/contract/source-calls.ts';
import { openLibraryGate } from '../actions/open-gates.ts';
import { openWorld } from '../actions/open-world.ts';
import { WORLD_COMMANDS } from '../features/world/world-commands.ts';
import { CommandButton } from '../panels/command-button.tsx';
import { call } from '../state/bridge.ts';
import { runCommand } from '../state/registry.ts';
import { Button } from '../ui/button.tsx';
import { Callout, Names } from '../ui/layout.tsx';
import { Logo } from '../ui/logo.tsx';
import { attempt } from '../ui/notices.ts';
import { Thumbnail } from '../ui/thumbnail.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import './home.css';

const MOST_RECENT = 8;
const loadRecent = async (): Promise<ListedSource[]> => (await call('recentSources')).slice(0, MOST_RECENT);
const loadSaves = (): Promise<ListedSource[]> => call('savedWorlds');
const loadGates = (): Promise<GatePage> => call('gatePage', { limit: 6 });

export function HomePage(): ReactNode {
  const [version, setVersion] = useState(0);
  const forget = async (path: string): Promise<void> => {
    await call('forgetSource', path);
    setVersion(version + 1);
  };
  return (
    <div className="scroll">
      <div className="home">
        <section className="welcome">
          <div className="stack">
            <h1 className="row">
              <Logo size={40} />
              Gatewright
            </h1>
            <p className="muted">
              Click a portcullis, a trap, a drawbridge or a pair of doors in your world. Watch it open tick by
              tick, then send it to your server.
            </p>
            <div className="row wrap">
              <CommandButton command="openWorld" look="primary">
                Open a world
              </CommandButton>
              <CommandButton command="openFile">Open a file</CommandButton>
              <CommandButton command="newGate">New gate</CommandButton>
            </div>
            <p className="hint">
              You can also drop a world, a zip, a schematic or gate files on this window.
            </p>
          </div>
          <button type="button" className="sample" onClick={() => runCommand(WORLD_COMMANDS.openSample)}>
            <strong>Explore the sample castle</strong>
            <span>Nine gates to capture, with no game needed</span>
          </button>
        </section>
        <SourceList
          title="Recent"
          sources={useLoaded(loadRecent, version).value}
          empty="Worlds and schematics that you open are listed here."
          onForget={forget}
        />
        <SourceList
          title="Your saves"
          sources={useLoaded(loadSaves).value}
          empty="No Minecraft saves were found on this computer."
        />
        <RecentGates />
      </div>
    </div>
  );
}

interface SourceListProps {
  readonly title: string;
  readonly sources: readonly ListedSource[] | undefined;
  readonly empty: string;
  readonly onForget?: (path: string) => unknown;
}

function SourceList({ title, sources, empty, onForget }: SourceListProps): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      {sources?.length === 0 && <p className="hint">{empty}</p>}
      <ul className="scroll">
        {sources?.map(({ path, name, kind, gameVersion, launcher, icon }) => (
          <li key={path} className="row">
            <button
              type="button"
              className="list-button grow"
              title={path}
              onClick={() => void attempt(() => openWorld(path))}
            >
              <span className="picture">
                {icon ? <img src={icon} alt="" /> : kind === 'world' ? <Earth /> : <Box />}
              </span>
              <Names name={name} detail={[gameVersion, launcher ?? path]} />
            </button>
            {onForget && <Button icon={X} label={`Forget ${name}`} onPress={() => onForget(path)} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function RecentGates(): ReactNode {
  const { value, error } = useLoaded(loadGates);
  return (
    <section className="card" aria-label="Your gates">
      <h2>Your gates</h2>
      {error && <Callout tone="error">{error}</Callout>}
      {value?.total === 0 && (
        <p className="hint">Gates that you capture are kept here, and open without their world.</p>
      )}
      <ul className="scroll">
        {value?.gates.map(({ id, name, type, world, blocks }) => (
          <li key={id}>
            <button
              type="button"
              className="list-button"
              onClick={() => void attempt(() => openLibraryGate(id))}
            >
              <Thumbnail blocks={blocks} size={36} />
              <Names name={name} detail={[GATE_TYPE_LABELS[type], world]} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
