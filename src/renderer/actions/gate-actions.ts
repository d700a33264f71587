// What more than one feature does: opening, changing and saving a gate, opening a world, working with a server.
// An action may ask the user, call the main process and move the camera. It draws nothing.
import { centreOf } from '../../core/blocks/box.ts';
import { length, subtract } from '../../core/blocks/position.ts';
import { attachWorld } from '../../core/capture/attach-world.ts';
import { reachOf } from '../../core/capture/reach.ts';
import { viewpointOf } from '../../core/frames/viewpoint.ts';
import { closedBounds, type Gate } from '../../core/gate/gate.ts';
import { changeWork, currentGate } from '../state/work.ts';
import { currentWorld, editedWorld, standsIn } from '../state/world.ts';
import { viewport } from '../viewport/viewport.ts';

/**
 * Changes only the gate that the panels show.
 * @param gesture Any object that stays the same throughout one drag.
 */
export function changeGate(label: string, change: (gate: Gate) => Gate, gesture?: object): void {
  const gate = currentGate();
  if (gate) changeWork(label, { gate: change(gate) }, gesture);
}

/** Loads all that the open gate can reach. False if another gate or world was opened meanwhile. */
export async function loadReach(): Promise<boolean> {
  const [world, gate] = [currentWorld(), currentGate()!];
  await world?.loader.pin(reachOf(gate));
  return currentWorld() === world && currentGate()?.id === gate.id;
}

/** The gate with its surroundings copied afresh from the open world. */
export function withOpenWorld(gate: Gate): Gate {
  const source = editedWorld();
  return source ? attachWorld(gate, source) : gate;
}

export function lookAtGate(gate: Gate, glide: boolean = true): void {
  viewport.rig.setPose(viewpointOf(gate, standsIn(gate, currentWorld()) ? editedWorld() : null), glide);
}

/** In blocks. */
const NEAR = 64;

/** The camera stays if it already shows the gate from near by. */
export function bringIntoView(gate: Gate): void {
  const centre = centreOf(closedBounds(gate));
  const isNear = length(subtract(centre, viewport.rig.pose.position)) < NEAR;
  if (!isNear || !viewport.project(centre).isInView) lookAtGate(gate, isNear);
}
