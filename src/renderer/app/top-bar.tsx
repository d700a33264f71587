import { useEffect, type ReactNode } from 'react';
import { CommandButton } from '../panels/command-button.tsx';
import { hasUnsavedWork } from '../state/documents.ts';
import { useAppState } from '../state/registry.ts';
import { selectedGate, useWork } from '../state/work.ts';
import { useWorld } from '../state/world.ts';
import { Logo } from '../ui/logo.tsx';
import { PAGES } from './features.ts';
import { SaveWorldButton } from './save-button.tsx';
import { UploadButton } from './upload-button.tsx';

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <Logo size={26} />
      <nav className="row" aria-label="Pages">
        {PAGES.map(({ label }) => (
          <CommandButton key={label} command={`show${label}`} look="quiet">
            {label}
          </CommandButton>
        ))}
      </nav>
      <Title />
      <CommandButton command="palette" />
      <CommandButton command="undo" />
      <CommandButton command="redo" />
      <SaveWorldButton />
      <CommandButton command="saveGate">Save gate</CommandButton>
      <UploadButton />
    </header>
  );
}

function Title(): ReactNode {
  const names = [
    useWork((work) => selectedGate(work)?.name),
    useWorld(({ world }) => world?.info.name),
  ].filter(Boolean);
  const isUnsaved = useAppState(hasUnsavedWork);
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
