import { count } from '../../core/base/text.ts';
import { SECTION_SIZE } from '../../core/blocks/chunk.ts';
import type { DamagedChunk } from '../state/world.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog } from '../ui/dialog.tsx';
import { viewport } from '../viewport/viewport.ts';

export async function showDamagedChunks(chunks: readonly DamagedChunk[]): Promise<void> {
  const chosen = await showDialog<DamagedChunk>((close) => (
    <Dialog
      title={count(chunks.length, 'damaged chunk')}
      onDismiss={close}
      buttons={
        <Button look="primary" onPress={() => close()}>
          Close
        </Button>
      }
    >
      <p className="muted">
        These could not be read. They are drawn striped, are never taken for air, and are never written to.
      </p>
      <ul>
        {chunks.map((chunk) => (
          <li key={`${chunk.x} ${chunk.z}`}>
            <button type="button" className="list-button" onClick={() => close(chunk)}>
              <span className="unit">{`Chunk ${chunk.x}, ${chunk.z}`}</span>
              <span className="grow hint">{chunk.reason}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  ));
  if (chosen)
    viewport.rig.moveTo([
      (chosen.x + 0.5) * SECTION_SIZE,
      viewport.rig.pose.target[1],
      (chosen.z + 0.5) * SECTION_SIZE,
    ]);
}
