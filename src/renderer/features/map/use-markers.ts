import { partition } from 'es-toolkit';
import { DoorClosed, Eye, Flag, ScanSearch, User, type LucideIcon } from 'lucide-react';
import { remember } from '../../../core/base/remember.ts';
import { centreOf } from '../../../core/blocks/box.ts';
import type { Vec3 } from '../../../core/blocks/position.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { closedBounds, type Gate } from '../../../core/gate/gate.ts';
import { useSearch } from '../../state/search.ts';
import { currentGate, useWork, withoutCapture } from '../../state/work.ts';
import type { OpenWorld } from '../../state/world.ts';
import { covers, withRoom } from '../../ui/label-room.ts';
import { useCamera } from '../../viewport/viewport.ts';

export interface Marker {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly kind: 'place' | 'gate' | 'found';
  readonly pos: Vec3;
  readonly gateId?: string;
  readonly isSelected?: boolean;
}

const middleOf = remember((gate: Gate) => centreOf(closedBounds(gate)));

/** Later ones are drawn on top. */
export function useMarkers({ info, dimension }: OpenWorld): Marker[] {
  const { gates, selected } = withoutCapture(useWork((work) => work));
  const found = useSearch((state) => state.found) ?? [];
  const places = [
    { label: 'Camera', icon: Eye, place: { dimension, pos: useCamera((camera) => camera.position) } },
    { label: 'Spawn', icon: Flag, place: info.spawn },
    { label: 'Player', icon: User, place: info.player },
  ];
  return [
    ...found.map(({ type, seed }): Marker => ({
      label: `Found: ${GATE_TYPE_LABELS[type]}`,
      icon: ScanSearch,
      kind: 'found',
      pos: seed,
    })),
    ...places.flatMap(({ place, ...marker }): Marker[] =>
      place?.dimension === dimension ? [{ ...marker, kind: 'place', pos: place.pos }] : [],
    ),
    ...[...gates.values()].map((gate): Marker => ({
      label: gate.name,
      icon: DoorClosed,
      kind: 'gate',
      pos: middleOf(gate),
      gateId: gate.id,
      isSelected: selected.includes(gate.id),
    })),
  ];
}

/** In pixels: a name stands this far over its marker, whose size it also is. */
const NAME_RISE = 24;

/** The gates whose names have room, and cover no marker. The one that the panels show always has its name. */
export function namedOf(markers: readonly Marker[], zoom: number): string[] {
  const dots = markers.map(({ pos: [x, , z] }) => ({ name: '', x: x * zoom, y: z * zoom }));
  const names = markers.flatMap(({ gateId, label }, index) =>
    gateId ? [{ gateId, name: label, x: dots[index]!.x, y: dots[index]!.y - NAME_RISE }] : [],
  );
  const [shown, others] = partition(names, ({ gateId }) => gateId === currentGate()?.id);
  return withRoom([...shown, ...others.filter((name) => !dots.some((dot) => covers(name, dot)))]).map(
    ({ gateId }) => gateId,
  );
}
