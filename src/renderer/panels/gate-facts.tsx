import type { ReactNode } from 'react';
import { count } from '../../core/base/text.ts';
import { sizeOf } from '../../core/blocks/box.ts';
import { GATE_TYPE_LABELS } from '../../core/gate/gate-types.ts';
import { blockCount, closedBounds, type Gate } from '../../core/gate/gate.ts';
import type { Motion } from '../../core/gate/leaf.ts';
import { targetOf } from '../../core/gate/targets.ts';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { Facts } from '../ui/layout.tsx';

function describeMotion(motion: Motion): string {
  return motion.kind === 'slide'
    ? `slides ${count(Math.abs(motion.distance), 'block')}`
    : `swings ${Math.abs(motion.degrees)}°`;
}

export function GateFacts({ gate }: { readonly gate: Gate }): ReactNode {
  const { name, type, facing, place, source, timing, leaves, settings } = gate;
  const bounds = closedBounds(gate);
  const motions = [...new Set(leaves.map(({ motion }) => describeMotion(motion)))].join(' and ');
  return (
    <Facts
      facts={{
        Name: name,
        Type: `${GATE_TYPE_LABELS[type]}, facing ${facing}`,
        Blocks: `${blockCount(gate)}, in ${sizeOf(bounds).join(' × ')}`,
        Motion: `It ${motions} in ${timing.durationTicks / TICKS_PER_SECOND} s`,
        'Played by': targetOf(gate).label,
        World: [source.world, source.gameVersion].filter(Boolean).join(', '),
        Position: bounds.min.join(' '),
        Place: [place.structure, place.street, place.district, place.domain].filter(Boolean).join(', '),
        Health: settings.healthMax,
      }}
    />
  );
}
