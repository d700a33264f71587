import { ArchiveRestore } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { count } from '../../../core/base/text.ts';
import { displayName, type BlockName } from '../../../core/blocks/block-state.ts';
import { Overlay } from '../../../core/edit/overlay.ts';
import type { ListedBackup } from '../../../preload/contract/save-calls.ts';
import { call } from '../../state/bridge.ts';
import { mayDiscard } from '../../state/documents.ts';
import { currentWorld } from '../../state/world.ts';
import { Button } from '../../ui/button.tsx';
import { ask, Dialog, showDialog } from '../../ui/dialog.tsx';
import { formatTime } from '../../ui/format-time.ts';
import { Callout, EmptyState, Names } from '../../ui/layout.tsx';
import { notify } from '../../ui/notices.ts';
import { withProgress } from '../../ui/progress.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { replaceEdits, rereadWorld } from './save-world.ts';

export async function showBackups(): Promise<void> {
  const { path, name } = currentWorld()!.info;
  const backup = await showDialog<ListedBackup>((close) => (
    <Dialog
      title={`Backups of “${name}”`}
      onDismiss={close}
      buttons={<Button onPress={() => close()}>Close</Button>}
    >
      <Backups path={path} onChoose={close} />
    </Dialog>
  ));
  if (!backup) return;
  const time = formatTime(backup.created);
  const warning = await call('restoreWarning', { path, id: backup.id });
  const text = [
    `This puts back ${count(backup.fileCount, 'whole region file')}.`,
    warning ?? 'Nothing has been played or edited there since that save.',
    'The present files are backed up first.',
  ].join(' ');
  if (!(await ask(`Go back to ${time}?`, text, { Restore: warning ? 'danger' : 'primary' }))) return;
  if (!(await mayDiscard(['edits']))) return;
  // A restore is never left half done, so it takes no notice of Cancel.
  await withProgress('Restoring the backup', async () => {
    const hasChanged = await call('restoreBackup', { path, id: backup.id });
    replaceEdits('Restore a backup', Overlay.EMPTY);
    await rereadWorld();
    notify(
      'success',
      hasChanged ? `Restored the backup of ${time}.` : 'The world already is as that backup has it.',
    );
  });
}

interface BackupsProps {
  readonly path: string;
  readonly onChoose: (backup: ListedBackup) => void;
}

function Backups({ path, onChoose }: BackupsProps): ReactNode {
  const { value: backups, error } = useLoaded(useCallback(() => call('listBackups', path), [path]));
  if (error) return <Callout tone="error">{error}</Callout>;
  if (backups?.length === 0)
    return (
      <EmptyState
        icon={ArchiveRestore}
        title="No backups yet"
        text="Each save first backs up what it changes."
      />
    );
  return (
    <ul className="stack" aria-label="Backups">
      {backups?.map((backup) => (
        <li key={backup.folder} className="row" title={`${backup.label}\n${backup.folder}`}>
          <Names
            name={formatTime(backup.created)}
            detail={[
              `Before: ${backup.label}`,
              displayName(backup.dimension as BlockName),
              count(backup.fileCount, 'file'),
            ]}
          />
          <Button icon={ArchiveRestore} onPress={() => onChoose(backup)}>
            Restore
          </Button>
        </li>
      ))}
    </ul>
  );
}
