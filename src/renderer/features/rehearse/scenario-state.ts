// The scenario that the open gate is rehearsed in, and where its playhead stands.
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { addAction, withCurrentGates } from '../../../core/rehearsal/edit-scenario.ts';
import { record, type Recording } from '../../../core/rehearsal/recording.ts';
import { lastTick } from '../../../core/rehearsal/rehearsal.ts';
import {
  newScenario,
  type Action,
  type GateEntry,
  type Player,
  type Scenario,
} from '../../../core/rehearsal/scenario.ts';
import type { GateState, Rehearsal } from '../../../core/rehearsal/state.ts';
import { shownStructure } from '../../state/selected-gates.ts';
import type { Playing } from '../../state/use-playing.ts';
import { changeWork, currentGate, currentWork, selectedGate, useWork, type Work } from '../../state/work.ts';

export type Tab = 'players' | 'siege' | 'gate' | 'answers';

export interface Stage extends Playing {
  readonly tab: Tab;
  /** A player's name. */
  readonly selected: string | null;
  readonly isPlacingGuards: boolean;
}

export const useStage = create<Stage>(() => ({
  tick: 0,
  direction: 1,
  repeat: 'once',
  isPlaying: false,
  speed: 1,
  tab: 'players',
  selected: null,
  isPlacingGuards: false,
}));

/** The work's scenario, unless it was made for another gate. */
export function ownScenario({ selected, scenario }: Work): Scenario | null {
  return scenario?.gates.some(({ gate }) => gate.id === selected.at(-1)) ? scenario : null;
}

let latest: { readonly parts: readonly unknown[]; readonly scenario: Scenario } | undefined;

/** With its gates as they are now. As a gate closes, components that are about to go still get its scenario. */
function scenarioOf(work: Work): Scenario {
  const [gate, own] = [selectedGate(work), ownScenario(work)];
  if (!gate) return latest!.scenario;
  const mates = own ? [] : shownStructure(work).filter((other) => other !== gate);
  const parts = own ? [own, ...own.gates.map((entry) => work.gates.get(entry.gate.id))] : [gate, ...mates];
  if (!latest || !shallow(latest.parts, parts))
    latest = { parts, scenario: own ? withCurrentGates(own, work.gates) : newScenario(gate, mates) };
  return latest.scenario;
}

export function currentScenario(): Scenario {
  return scenarioOf(currentWork());
}

export function useScenario(): Scenario {
  return useWork(scenarioOf);
}

export function changeScenario(label: string, change: (scenario: Scenario) => Scenario): void {
  changeWork(label, { scenario: change(currentScenario()) });
}

/** Only the latest is kept, since the undo history holds on to every scenario. */
let recorded: { readonly scenario: Scenario; readonly recording: Recording } | undefined;

function recordingOf(scenario: Scenario): Recording {
  if (recorded?.scenario !== scenario) recorded = { scenario, recording: record(scenario) };
  return recorded.recording;
}

export function currentRecording(): Recording {
  return recordingOf(currentScenario());
}

export function useRecording(): Recording {
  return recordingOf(useScenario());
}

/** The rehearsal at the playhead. */
export function useMoment(): Rehearsal {
  return useRecording().at(useStage(({ tick }) => Math.floor(tick)));
}

export function currentMoment(): Rehearsal {
  return currentRecording().at(useStage.getState().tick);
}

export function openGateIn({ gates }: Rehearsal): GateState {
  return gates.find(({ gate }) => gate === currentGate()) ?? gates[0]!;
}

export function seek(tick: number): void {
  useStage.setState({ tick: Math.min(lastTick(currentScenario()), Math.max(0, tick)), isPlaying: false });
}

export function selectedPlayer(
  work: Work = currentWork(),
  { selected }: Stage = useStage.getState(),
): Player | undefined {
  return scenarioOf(work).players.find(({ name }) => name === selected);
}

type Untimed<Each> = Each extends Action ? Omit<Each, 'tick'> : never;

/** Writes an action into the script, at the playhead. */
export function direct(label: string, action: Untimed<Action>): void {
  const { tick } = currentMoment();
  changeScenario(label, (scenario) => addAction(scenario, { tick, ...action }));
}

/** How the open gate takes part. */
export function useOpenEntry(): GateEntry {
  return useWork((work) => {
    const { gates } = scenarioOf(work);
    return gates.find(({ gate }) => gate === selectedGate(work)) ?? gates[0]!;
  });
}
