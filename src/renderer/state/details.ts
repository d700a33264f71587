// A gate's name, timing and settings, which the wizard lets the user fill in before there are any blocks.
import { useMemo } from 'react';
import { GATE_FORMAT, GATE_VERSION, gateSchema } from '../../core/gate/gate.ts';
import { useWatched } from './app-state.ts';
import { chosenPlayback } from './servers.ts';
import { changeWork, currentWork, useWork, type GateDetails } from './work.ts';

export function newDetails(): GateDetails {
  const draft = {
    format: GATE_FORMAT,
    version: GATE_VERSION,
    id: crypto.randomUUID(),
    name: 'New gate',
    type: 'SLIDING',
    facing: 'south',
    playback: chosenPlayback(),
  };
  return gateSchema.omit({ leaves: true, surroundings: true }).parse(draft);
}

export const DEFAULT_DETAILS = newDetails();

export function useDetails(): GateDetails {
  const playback = useWatched(chosenPlayback);
  const details = useWork(({ gate, wizard }) => gate ?? wizard?.details);
  return useMemo(() => details ?? { ...DEFAULT_DETAILS, playback }, [details, playback]);
}

export function changeDetails(label: string, change: Partial<GateDetails>): void {
  const { gate, wizard } = currentWork();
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
  const { gate, wizard } = currentWork();
  changeDetails(label, { [group]: { ...(gate ?? wizard?.details ?? DEFAULT_DETAILS)[group], ...change } });
}
