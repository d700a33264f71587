import { LibraryBig } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../ui/layout.tsx';

export function LibraryPage(): ReactNode {
  return (
    <EmptyState
      icon={LibraryBig}
      title="No gates yet"
      text="Capture a gate in a world, or import gate files."
    />
  );
}
