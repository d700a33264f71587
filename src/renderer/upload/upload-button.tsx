import type { ReactNode } from 'react';
import { CommandButton } from '../commands/command-button.tsx';
import { useNavigation } from '../state/navigation.ts';
import { UPLOAD_COMMANDS } from './upload-commands.ts';

/** It steps back on the page whose own button sends the plan. */
export function UploadButton(): ReactNode {
  const isPrimary = useNavigation(({ page }) => page !== 'uploads');
  return (
    <CommandButton command={UPLOAD_COMMANDS.upload} look={isPrimary ? 'primary' : undefined}>
      Upload
    </CommandButton>
  );
}
