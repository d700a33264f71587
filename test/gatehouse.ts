// A portcullis, and a bridge behind it that falls through its opening. They can only move in turn.
import { attachWorld } from '../src/core/capture/attach-world.ts';
import { rectangularGate, sourceOf } from './gates.ts';

const WORLD = sourceOf(
  [[80, 63, 80], [120, 63, 120], 'stone'],
  [[100, 64, 102], [102, 67, 102], 'iron_bars'],
  [[100, 64, 100], [102, 67, 100], 'oak_planks'],
);

/** As it is, the portcullis rises before the bridge falls, and falls once the bridge is up. */
export function gatehouse({ portcullis = {}, bridge = {}, both = {} } = {}) {
  const shared = {
    width: 3,
    height: 4,
    source: { kind: 'world', world: 'Keep' },
    place: { structure: 'Gatehouse' },
    ...both,
  };
  return [
    rectangularGate({
      ...shared,
      id: 'portcullis',
      name: 'Portcullis',
      anchor: [100, 64, 102],
      state: 'minecraft:iron_bars',
      timing: { durationTicks: 20, closeTicks: 10, closeDelayTicks: 30 },
      ...portcullis,
    }),
    rectangularGate({
      ...shared,
      id: 'bridge',
      name: 'Bridge',
      type: 'DRAWBRIDGE',
      timing: { durationTicks: 30, delayTicks: 20 },
      ...bridge,
    }),
  ].map((gate) => attachWorld(gate, WORLD));
}
