import type { ReactNode } from 'react';
import { CommandButton } from '../panels/command-button.tsx';
import { useNavigation } from '../state/navigation.ts';

/** It steps back on the page whose own button sends the plan. */
export function UploadButton(): ReactNode {
  const isPrimary = useNavigation(({ page }) => page !== 'uploads');
  return (
    <CommandButton command="upload" look={isPrimary ? 'primary' : undefined}>
      Upload
    </CommandButton>
  );
}
