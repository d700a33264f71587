import { basename } from 'node:path';
import type { Command } from 'commander';
import type { Firing } from '../../core/cues/firings.ts';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { dashThrough, describeDash, describeHold, howLongItHolds } from '../../core/rehearsal/answers.ts';
import type { RehearsalEvent } from '../../core/rehearsal/events.ts';
import { labelText } from '../../core/rehearsal/health-display.ts';
import { record } from '../../core/rehearsal/recording.ts';
import type { Scenario } from '../../core/rehearsal/scenario.ts';
import { trialScenario } from '../../core/rehearsal/trial.ts';
import { isGateFileName, listGateFiles, readGateFile } from '../../main/library/gate-files.ts';
import { readScenarioFile } from '../../main/library/scenario-files.ts';
import { printable, printJson } from '../io/output.ts';

interface Options {
  readonly answers?: boolean;
  readonly cues?: boolean;
  readonly json?: boolean;
}

type Line = Omit<RehearsalEvent, 'kind'> & { readonly kind: string };

export function register(program: Command): void {
  program
    .command('rehearse')
    .description('play a scenario, or open and close some gates, and print the events')
    .argument('<files...>', 'a .scenario.json file, or gate files and folders of them')
    .option('--cues', 'also print each sound and each puff of particles')
    .option('--answers', 'also say how long each gate holds, and whether a walker gets through as it shuts')
    .option('--json', 'print the events, the answers and how the gates end, as JSON')
    .action((paths: string[], options: Options) => {
      const scenario = scenarioIn(paths);
      if (options.json) return printJson(resultOf(scenario));
      const { events, firings } = record(scenario);
      const lines = [
        ...[...events, ...(options.cues ? firings.map(cueEvent) : [])]
          .sort((a, b) => a.tick - b.tick)
          .map(eventLine),
        ...(options.answers ? answerLines(scenario) : []),
      ];
      process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
    });
}

function scenarioIn(paths: readonly string[]): Scenario {
  const files = listGateFiles(paths);
  if (files.length === 1 && !isGateFileName(basename(files[0]!))) return readScenarioFile(files[0]!);
  return trialScenario(files.map(readGateFile));
}

function cueEvent({ tick, gate, cue }: Firing): Line {
  return { tick, kind: cue.kind, gate: gate.id, text: `${gate.name} plays ${cue.id}` };
}

function eventLine({ tick, kind, text }: Line): string {
  return `${String(tick).padStart(5)} ${(tick / TICKS_PER_SECOND).toFixed(2).padStart(7)}s  ${kind.padEnd(12)} ${text}`;
}

function answerLines(scenario: Scenario): string[] {
  const assumed = Object.entries(scenario.assumptions).map(([name, value]) => `${name} ${value}`);
  return [
    '',
    ...scenario.gates.flatMap((entry) => [
      `${entry.gate.name}: ${describeHold(howLongItHolds(scenario, entry))}`,
      `${entry.gate.name}: ${describeDash(dashThrough(scenario, entry))}`,
    ]),
    `Assumed: ${assumed.join(', ')}`,
  ];
}

function resultOf(scenario: Scenario): object {
  const recording = record(scenario);
  const { gates, points } = recording.at(recording.lastTick);
  return {
    events: recording.events,
    cues: recording.firings.map(({ tick, gate, cue: { kind, id } }) => ({ tick, gate: gate.id, kind, id })),
    points,
    assumptions: scenario.assumptions,
    gates: gates.map((state) => ({
      id: state.gate.id,
      state: state.isDestroyed ? 'destroyed' : state.position,
      health: state.health,
      region: state.region,
      label: labelText(state),
      hold: howLongItHolds(scenario, state.entry),
      dash: dashThrough(scenario, state.entry),
    })),
  };
}
