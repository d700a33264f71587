import { useEffect, type ReactNode } from 'react';
import { GATE_COMMANDS } from '../features/animate/gate-commands.ts';
import { CommandButton } from '../panels/command-button.tsx';
import { useWatched } from '../state/app-state.ts';
import { hasUnsavedWork } from '../state/documents.ts';
import { useWork } from '../state/work.ts';
import { useWorld } from '../state/world.ts';
import { Logo } from '../ui/logo.tsx';
import { APP_COMMANDS } from './app-commands.ts';
import { SaveWorldButton } from './save-button.tsx';
import { HELP_COMMANDS } from './table.ts';
import { UploadButton } from './upload-button.tsx';

const PAGE_COMMANDS = [
  APP_COMMANDS.showHome,
  APP_COMMANDS.showWorkspace,
  APP_COMMANDS.showLibrary,
  APP_COMMANDS.showUploads,
];

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <Logo size={26} />
      <nav className="row" aria-label="Pages">
        {PAGE_COMMANDS.map((command) => (
          <CommandButton key={command.label} command={command} look="quiet">
            {command.label}
          </CommandButton>
        ))}
      </nav>
      <Title />
      <CommandButton command={HELP_COMMANDS.palette} />
      <CommandButton command={APP_COMMANDS.undo} />
      <CommandButton command={APP_COMMANDS.redo} />
      <SaveWorldButton />
      <CommandButton command={GATE_COMMANDS.saveGate}>Save gate</CommandButton>
      <UploadButton />
    </header>
  );
}

function Title(): ReactNode {
  const names = [useWork(({ gate }) => gate?.name), useWorld(({ world }) => world?.info.name)].filter(
    Boolean,
  );
  const isUnsaved = useWatched(hasUnsavedWork);
  const title = [...names, 'Gatewright'].join(' – ');
  useEffect(() => {
    document.title = isUnsaved ? `• ${title}` : title;
  }, [title, isUnsaved]);
  return (
    <p className="grow clip title muted">
      {names.join(' in ')}
      {isUnsaved && (
        <span className="unsaved" role="img" aria-label="Unsaved changes" title="Unsaved changes" />
      )}
    </p>
  );
}
