// The dialect of the gate specifications, which the built-in server speaks.
import type { Gate } from '../../gate/gate.ts';
import type { Dialect } from '../dialect.ts';
import { specDesign } from './design.ts';
import { specGateOf } from './download.ts';

const SHAPE_FIELD =
  /^(blocks|gatewright|motionType|rotationMaxAngleDegrees|hingeAxis|anchorPoint|seedBlocks|(geometry|scan|referencePoint).+|.+DoorSeedBlock)$/;

export const SPEC: Dialect = {
  name: 'spec',
  playback: 'solid',
  requires: ['domain', 'district'],
  design: specDesign,
  notes,
  isShape: (field) => SHAPE_FIELD.test(field),
  laneOf: ({ id }) => id,
  gateOf: specGateOf,
};

function notes({ source, settings: { tileEntityPolicy } }: Gate): string[] {
  return [
    source.kind === 'schematic' &&
      !source.origin &&
      "The schematic has no world origin, so its 0,0,0 is taken as the world's.",
    ['NONE', 'ALL'].includes(tileEntityPolicy) &&
      `The server has no ${tileEntityPolicy} policy, so DECORATIVE_ONLY is sent.`,
  ].filter((note) => note !== false);
}
