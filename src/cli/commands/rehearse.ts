import type { Command } from 'commander';
import { TICKS_PER_SECOND } from '../../core/gate/timing.ts';
import { dashThrough, describeDash, describeHold, howLongItHolds } from '../../core/rehearsal/answers.ts';
import type { RehearsalEvent } from '../../core/rehearsal/events.ts';
import { labelText } from '../../core/rehearsal/health-display.ts';
import { record } from '../../core/rehearsal/recording.ts';
import type { Scenario } from '../../core/rehearsal/scenario.ts';
import { readScenarioFile } from '../../main/library/scenario-files.ts';
import { printable, printJson } from '../io/output.ts';

interface Options {
  readonly answers?: boolean;
  readonly json?: boolean;
}

export function register(program: Command): void {
  program
    .command('rehearse')
    .description('play a scenario, and print its events')
    .argument('<scenario>', 'a .scenario.json file')
    .option('--answers', 'also say how long each gate holds, and whether a walker gets through as it shuts')
    .option('--json', 'print the events, the answers and how the gates end, as JSON')
    .action((path: string, options: Options) => {
      const scenario = readScenarioFile(path);
      if (options.json) return printJson(resultOf(scenario));
      const lines = [
        ...record(scenario).events.map(eventLine),
        ...(options.answers ? answerLines(scenario) : []),
      ];
      process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
    });
}

function eventLine({ tick, kind, text }: RehearsalEvent): string {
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
