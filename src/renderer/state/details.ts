// A gate's name, timing and settings, which the wizard lets the user fill in before there are any blocks.
import { useMemo } from 'react';
import { GATE_FORMAT, GATE_VERSION, gateSchema, type PlaybackName } from '../../core/gate/gate.ts';
import { chosenServer, playbackFor, useChosenServer } from './servers.ts';
import { changeWork, currentGate, currentWork, selectedGate, useWork, type GateDetails } from './work.ts';

export function newDetails(
  id: string = crypto.randomUUID(),
  playback: PlaybackName = playbackFor(chosenServer()),
): GateDetails {
  const draft = {
    format: GATE_FORMAT,
    version: GATE_VERSION,
    id,
    name: 'New gate',
    type: 'SLIDING',
    facing: 'south',
    playback,
  };
  return gateSchema.omit({ leaves: true, surroundings: true }).parse(draft);
}

export const DEFAULT_DETAILS = newDetails('new', 'solid');

export function useDetails(): GateDetails {
  const playback = playbackFor(useChosenServer());
  const details = useWork((work) => selectedGate(work) ?? work.wizard?.details);
  return useMemo(() => details ?? { ...DEFAULT_DETAILS, playback }, [details, playback]);
}

export function changeDetails(label: string, change: Partial<GateDetails>): void {
  const [gate, { wizard }] = [currentGate(), currentWork()];
  if (gate) changeWork(label, { gate: { ...gate, ...change } });
  else
    changeWork(label, {
      wizard: {
        capture: wizard?.capture ?? null,
        details: { ...(wizard?.details ?? newDetails()), ...change },
      },
    });
}

/** Changes some fields of one of the gate's groups of fields. */
export function changeGroup<Group extends 'place' | 'timing' | 'settings' | 'source'>(
  group: Group,
  label: string,
  change: Partial<GateDetails[Group]>,
): void {
  const [gate, { wizard }] = [currentGate(), currentWork()];
  changeDetails(label, { [group]: { ...(gate ?? wizard?.details ?? DEFAULT_DETAILS)[group], ...change } });
}
