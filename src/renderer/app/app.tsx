import type { ReactNode } from 'react';
import { useNavigation } from '../state/navigation.ts';
import { Dialogs } from '../ui/dialog.tsx';
import { Toasts } from '../ui/toasts.tsx';
import { DropZone } from './drop-zone.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { PAGES } from './features.ts';
import { TopBar } from './top-bar.tsx';
import './shell.css';

export function App(): ReactNode {
  const page = useNavigation((state) => state.page);
  const { View } = PAGES.find(({ id }) => id === page)!;
  return (
    <DropZone>
      <TopBar />
      <main className="page">
        <ErrorBoundary key={page}>
          <View />
        </ErrorBoundary>
      </main>
      <Dialogs />
      <Toasts />
    </DropZone>
  );
}
