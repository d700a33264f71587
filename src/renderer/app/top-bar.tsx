import { useEffect, type ReactNode } from 'react';
import { count } from '../../core/base/text.ts';
import { CommandButton } from '../panels/command-button.tsx';
import { hasUnsavedWork } from '../state/documents.ts';
import { useAppState } from '../state/registry.ts';
import { unsavedGates } from '../state/selected-gates.ts';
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
      <SaveGatesButton />
      <UploadButton />
    </header>
  );
}

function SaveGatesButton(): ReactNode {
  const unsaved = useAppState(({ work, saved }) => unsavedGates(work, saved).length);
  return (
    <CommandButton command="saveGate">
      {unsaved > 1 ? `Save ${count(unsaved, 'gate')}` : 'Save gate'}
    </CommandButton>
  );
}

function Title(): ReactNode {
  const names = [
    useWork((work) =>
      work.selected.length > 1 ? count(work.selected.length, 'gate') : selectedGate(work)?.name,
    ),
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
