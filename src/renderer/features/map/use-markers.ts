import { DoorClosed, Eye, Flag, ScanSearch, User, type LucideIcon } from 'lucide-react';
import { useCallback } from 'react';
import { centreOf } from '../../../core/blocks/box.ts';
import type { Vec3 } from '../../../core/blocks/position.ts';
import { GATE_TYPE_LABELS } from '../../../core/gate/gate-types.ts';
import { call } from '../../state/bridge.ts';
import { useSearch } from '../../state/search.ts';
import type { OpenWorld } from '../../state/world.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { useCamera } from '../../viewport/viewport.ts';

export interface Marker {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly kind: 'place' | 'gate' | 'found';
  readonly pos: Vec3;
}

/** Later ones are drawn on top. */
export function useMarkers({ info, dimension }: OpenWorld): Marker[] {
  const known =
    useLoaded(
      useCallback(() => call('gateSummaries', { world: info.name, worldId: info.id }), [info.name, info.id]),
    ).value ?? [];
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
    ...known
      .filter((gate) => gate.dimension === dimension)
      .map(({ name, bounds }): Marker => ({
        label: name,
        icon: DoorClosed,
        kind: 'gate',
        pos: centreOf(bounds),
      })),
  ];
}
