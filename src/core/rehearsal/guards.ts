// Guards appear at their spawn points and stand there. They have no AI.
import { count } from '../base/text.ts';
import { newBody, report, type GateState, type Rehearsal } from './state.ts';

/** However many a gate asks for. */
export const MAX_GUARDS = 100;

/** One guard for each full share of its health that the gate has lost. */
export function spawnGuardsForDamage(rehearsal: Rehearsal, state: GateState): void {
  const { healthMax } = state.gate.settings;
  const share = (healthMax * rehearsal.scenario.assumptions.guardEveryPercent) / 100;
  spawnUpTo(rehearsal, state, Math.floor((healthMax - state.health) / share + 1e-9));
}

export function spawnAllGuards(rehearsal: Rehearsal, state: GateState): void {
  spawnUpTo(rehearsal, state, Infinity);
}

/** Guards take the spawn points in turn. */
function spawnUpTo(rehearsal: Rehearsal, state: GateState, wanted: number): void {
  const { id, name, settings } = state.gate;
  const { guardSpawnLocations: points, guardCount, guardNpcTemplate } = settings;
  const total = points.length === 0 ? 0 : Math.min(wanted, guardCount, MAX_GUARDS);
  if (total <= state.guardsSpawned) return;
  report(rehearsal, 'guard', state, `${name} spawns ${count(total - state.guardsSpawned, 'guard')}`);
  while (state.guardsSpawned < total) {
    const { x, y, z, yaw } = points[state.guardsSpawned++ % points.length]!;
    const body = newBody(`${guardNpcTemplate || 'Guard'} ${state.guardsSpawned}`, [x, y, z], yaw);
    rehearsal.guards = [...rehearsal.guards, { ...body, gateId: id }];
  }
  // A spawn point may be in a wall, or in the air.
  rehearsal.placedAt = rehearsal.tick;
}

export function dismissGuards(rehearsal: Rehearsal, state: GateState): void {
  if (state.guardsSpawned === 0) return;
  state.guardsSpawned = 0;
  rehearsal.guards = rehearsal.guards.filter(({ gateId }) => gateId !== state.gate.id);
  report(rehearsal, 'guard', state, `The guards of ${state.gate.name} leave`);
}
