// Changing when a gate moves, and its cues.
import { isUndefined, omitBy } from 'es-toolkit';
import { create } from 'zustand';
import { GatewrightError } from '../../core/base/errors.ts';
import { validate } from '../../core/base/stored-json.ts';
import { cueSchema, MAX_CUES, type Cue } from '../../core/gate/cues.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { plays } from '../../core/gate/targets.ts';
import { withMove, type Instant, type Move, type Way } from '../../core/gate/timing.ts';
import { cueShareAt } from '../../core/motion/cue-ticks.ts';
import { changeWork, currentGate, currentWork, withGates, type GateDetails } from '../state/work.ts';
import { pickGates } from './open-gates.ts';

/** A target that closes as it opens has only the one duration and easing. */
export function withPlayedMove<T extends GateDetails>(gate: T, way: Way, change: Partial<Move>): T {
  return { ...gate, timing: withMove(gate.timing, plays(gate, 'closing') ? way : 'opening', change) };
}

/** Any gate of the work, selected or not. */
export function replaceGate(label: string, gate: Gate, gesture?: object): void {
  changeWork(label, withGates(currentWork(), [gate]), gesture);
}

/** The cue that was last added or touched, which its gate's panel shows in full. */
export const useChosenCue = create<{ readonly gateId: string; readonly index: number } | null>(() => null);

const FIRST_CUES: Record<Cue['kind'], string> = {
  sound: 'minecraft:block.chain.place',
  particles: 'minecraft:poof',
};

/** @param tick Of the gate's own move. */
export async function addCue(gate: Gate, kind: Cue['kind'], { way, tick }: Instant): Promise<void> {
  const { cues = [], timing } = gate;
  if (cues.length >= MAX_CUES) throw new GatewrightError(`A gate can have at most ${MAX_CUES} cues.`);
  const cue = cueSchema.parse({
    kind,
    id: FIRST_CUES[kind],
    way,
    at: cueShareAt(timing, way, Math.round(tick)),
  });
  replaceGate('Add a cue', { ...gate, cues: [...cues, cue] });
  await chooseCue(gate, cues.length);
}

export async function chooseCue({ id }: Gate, index: number): Promise<void> {
  if (currentGate()?.id === id || (await pickGates([id]))) useChosenCue.setState({ gateId: id, index }, true);
}

export function changeCue(
  label: string,
  gate: Gate,
  index: number,
  change: Partial<Cue>,
  gesture?: object,
): void {
  const cue = validate(
    cueSchema,
    omitBy({ ...gate.cues![index], ...change }, isUndefined),
    'The cue is not valid.',
  );
  replaceGate(label, { ...gate, cues: gate.cues!.with(index, cue) }, gesture);
}

export function removeCue(gate: Gate, index: number): void {
  replaceGate('Remove a cue', { ...gate, cues: gate.cues!.toSpliced(index, 1) });
  useChosenCue.setState(null, true);
}
