// The selected gate as an unsaved document.
import { z } from 'zod';
import { gateSchema } from '../../../core/gate/gate.ts';
import { cancelCapture, finishCapture, gateAtStake } from '../../actions/finish-capture.ts';
import { lookAtGate } from '../../actions/gate-actions.ts';
import type { DocumentKind } from '../../state/feature.ts';
import { showMode } from '../../state/navigation.ts';
import { filePathOf, isSaved, lastSaved, markSaved, markUnsaved } from '../../state/saved.ts';
import { currentGate, currentWork, resetWork } from '../../state/work.ts';

const draftSchema = z.object({
  gate: gateSchema.nullable(),
  /** The gate as it was last opened or saved. */
  savedGate: z
    .union([z.literal('same'), gateSchema])
    .nullable()
    .default(null),
  filePath: z.string().nullable(),
});

export const GATE_DOCUMENT: DocumentKind = {
  name: 'gate',
  describeUnsaved(state) {
    const gate = gateAtStake(state);
    return gate && !isSaved(gate, state.saved) ? `the gate “${gate.name}”` : null;
  },
  save() {
    if (!currentGate()) cancelCapture();
    return finishCapture();
  },
  toDraft(state) {
    const gate = gateAtStake(state);
    const fields: z.infer<typeof draftSchema> = {
      gate,
      savedGate: gate && (isSaved(gate) ? 'same' : lastSaved(gate)),
      filePath: gate && filePathOf(gate),
    };
    return { fields, path: fields.filePath };
  },
  fromDraft(fields) {
    const { gate, savedGate, filePath } = draftSchema.parse(fields);
    if (!gate) return;
    resetWork({ ...currentWork(), gate });
    if (savedGate) markSaved(savedGate === 'same' ? gate : savedGate, filePath);
    else markUnsaved(gate, filePath);
    lookAtGate(gate, false);
    showMode('animate');
  },
};
