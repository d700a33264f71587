// The dialect of the gate specifications, which the built-in server speaks: one entity for a gate, and a
// snapshot for each block. entity.ts has the entity's schema, design.ts turns a gate into it, and download.ts
// turns it back.
import { lacksOrigin, NO_ORIGIN, type Gate } from '../../gate/gate.ts';
import { ignoredNotes } from '../../gate/targets.ts';
import type { Dialect } from '../dialect.ts';
import { PLACE_KINDS } from '../places.ts';
import { specDesign } from './design.ts';
import { specGateOf } from './download.ts';
import type { SpecDesign } from './entity.ts';

const SHAPE_FIELD =
  /^(blocks|gatewright|motionType|rotationMaxAngleDegrees|hingeAxis|anchorPoint|seedBlocks|(geometry|scan|referencePoint).+|.+DoorSeedBlock)$/;

export const SPEC: Dialect<SpecDesign> = {
  name: 'spec',
  label: 'Gatewright server (the gate API)',
  placeKinds: PLACE_KINDS,
  requires: ['domain', 'district'],
  createsPlaces: true,
  hasNpcTemplates: true,
  hasCommunity: true,
  takesGameVersion: true,
  droppedNotes: {
    gatewright:
      "The server drops the gatewright field, so the gate's id, slide distance, clipping, hiding, hinge position, leaves, ropes, text, patterns, easing, cues, triggers and ways of passing through are lost there.",
  },
  design: specDesign,
  notes,
  isShape: (field) => SHAPE_FIELD.test(field),
  isAppended: () => false,
  laneOf: ({ id }) => id,
  gateOf: specGateOf,
};

function notes(gate: Gate): string[] {
  const { tileEntityPolicy } = gate.settings;
  return [
    ...ignoredNotes(gate, 'spec'),
    lacksOrigin(gate) && NO_ORIGIN,
    ['NONE', 'ALL'].includes(tileEntityPolicy) &&
      `The server has no ${tileEntityPolicy} policy, so DECORATIVE_ONLY is sent.`,
  ].filter((note) => note !== false);
}
