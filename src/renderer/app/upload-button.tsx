import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { backToPlan } from '../features/servers/mending.ts';
import { useUpload } from '../features/servers/upload-state.ts';
import { CommandButton } from '../panels/command-button.tsx';
import { useNavigation } from '../state/navigation.ts';
import { Button } from '../ui/button.tsx';

/** It steps back on the page whose own button sends the plan, and leads back to a plan that a gate was opened from. */
export function UploadButton(): ReactNode {
  const page = useNavigation((navigation) => navigation.page);
  const isMending = useUpload(({ mending }) => mending !== null);
  if (isMending && page === 'workspace') {
    return (
      <Button
        icon={ArrowLeft}
        look="primary"
        label="Save the gate, and plan the upload again"
        onPress={backToPlan}
      >
        Back to the plan
      </Button>
    );
  }
  return (
    <CommandButton command="upload" look={page === 'uploads' ? undefined : 'primary'}>
      Upload
    </CommandButton>
  );
}
