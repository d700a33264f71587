import type { ComponentType, ReactNode } from 'react';
import { HomePage } from '../home/home-page.tsx';
import { LibraryPage } from '../library/library-page.tsx';
import { useNavigation, type PageId } from '../state/navigation.ts';
import { Dialogs } from '../ui/dialog.tsx';
import { UploadsPage } from '../upload/uploads-page.tsx';
import { WorkspacePage } from '../workspace/workspace-page.tsx';
import { DropZone } from './drop-zone.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import './shell.css';
import { Toasts } from './toasts.tsx';
import { TopBar } from './top-bar.tsx';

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
