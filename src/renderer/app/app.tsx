import type { ComponentType, ReactNode } from 'react';
import { LibraryPage } from '../features/library/library-page.tsx';
import { UploadsPage } from '../features/servers/uploads-page.tsx';
import { useNavigation, type PageId } from '../state/navigation.ts';
import { Dialogs } from '../ui/dialog.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { DropZone } from './drop-zone.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { HomePage } from './home-page.tsx';
import { TopBar } from './top-bar.tsx';
import { WorkspacePage } from './workspace-page.tsx';
import './shell.css';

const PAGES: Record<PageId, ComponentType> = {
  home: HomePage,
  workspace: WorkspacePage,
  library: LibraryPage,
  uploads: UploadsPage,
};

export function App(): ReactNode {
  const page = useNavigation((state) => state.page);
  const Page = PAGES[page];
  return (
    <DropZone>
      <TopBar />
      <main className="page">
        <ErrorBoundary key={page}>
          <Page />
        </ErrorBoundary>
      </main>
      <Dialogs />
      <Toasts />
    </DropZone>
  );
}
