// The gates as an unsaved document.
import { without } from 'es-toolkit';
import { z } from 'zod';
import { gateSchema, type Gate } from '../../../core/gate/gate.ts';
import { finishCapture } from '../../actions/finish-capture.ts';
import { lookAtGate } from '../../actions/gate-actions.ts';
import type { DocumentKind } from '../../state/feature.ts';
import { showMode } from '../../state/navigation.ts';
import { filePathOf, isSaved, lastSaved, markSaved, markUnsaved } from '../../state/saved.ts';
import { describeGates, unsavedGates } from '../../state/selected-gates.ts';
import { currentWork, resetWork, withGates } from '../../state/work.ts';

const entrySchema = z.object({
  gate: gateSchema.nullable(),
  /** The gate as it was last opened or saved. */
  savedGate: z
    .union([z.literal('same'), gateSchema])
    .nullable()
    .default(null),
  filePath: z.string().nullable(),
});

/** The gate that the panels show, and the others that have changed. */
const draftSchema = entrySchema.extend({ otherGates: z.array(entrySchema).default([]) });

function entryOf(gate: Gate | null): z.infer<typeof entrySchema> {
  const filePath = gate && filePathOf(gate);
  // The old copy only serves to tell whether its file has changed.
  return { gate, savedGate: gate && (isSaved(gate) ? 'same' : filePath ? lastSaved(gate) : null), filePath };
}

export const GATE_DOCUMENT: DocumentKind = {
  name: 'gate',
  describeUnsaved({ work, saved }) {
    const gates = unsavedGates(work, saved);
    return gates.length > 0 ? describeGates(gates) : null;
  },
  save: () => finishCapture(),
  toDraft({ gate, work }) {
    const otherGates = without(unsavedGates(work), gate).map(entryOf);
    const fields: z.infer<typeof draftSchema> = { ...entryOf(gate), otherGates };
    return { fields, path: [fields, ...otherGates].flatMap(({ filePath }) => filePath ?? []) };
  },
  fromDraft(fields) {
    const { otherGates, ...shown } = draftSchema.parse(fields);
    const gates = [...otherGates, shown].flatMap(({ gate, savedGate, filePath }) => {
      if (gate && savedGate) markSaved(savedGate === 'same' ? gate : savedGate, filePath);
      else if (gate) markUnsaved(gate, filePath);
      return gate ?? [];
    });
    const gate = gates.at(-1);
    if (!gate) return;
    resetWork({ ...withGates(currentWork(), gates), gate });
    lookAtGate(gate, false);
    showMode('animate');
  },
};
