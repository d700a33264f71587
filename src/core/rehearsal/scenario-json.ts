// A scenario to and from the text of a .scenario.json file.
import { describeIssues, GatewrightError, messageOf } from '../base/errors.ts';
import { migrate, type Migration } from '../base/migrate.ts';
import { layOut, parseDocument } from '../base/stored-json.ts';
import { parseGate } from '../gate/gate-json.ts';
import type { Gate } from '../gate/gate.ts';
import { SCENARIO_FORMAT, scenarioSchema, type GateEntry, type Scenario } from './scenario.ts';

export const SCENARIO_EXTENSION = '.scenario.json';

/** The first entry takes version 1 to version 2, and so on. */
const SCENARIO_MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds actions.
  (scenario) => scenario,
];

/**
 * @param label What to call the text in an error, such as its file's name.
 * @param readGate Reads a gate that the scenario points to by its path.
 */
export function parseScenario(
  text: string,
  label: string,
  readGate: (path: string) => Gate = noFiles,
): Scenario {
  const document = migrate(
    parseDocument(text, SCENARIO_FORMAT, 'scenario', label),
    SCENARIO_MIGRATIONS,
    label,
  );
  const invalid = (cause: string): Error => new GatewrightError(`${label} is not a valid scenario. ${cause}`);
  const result = scenarioSchema.safeParse(document);
  if (!result.success) throw invalid(describeIssues(result.error));

  const gates = result.data.gates.map(({ gate, ...entry }, index): GateEntry => {
    try {
      if (typeof gate === 'string') return { ...entry, gate: readGate(gate), file: gate };
      return { ...entry, gate: parseGate(JSON.stringify(gate)) };
    } catch (error) {
      throw invalid(`gates[${index}].gate: ${messageOf(error)}`);
    }
  });
  const scenario = { ...result.data, gates };
  const [fault] = faultsOf(scenario);
  if (fault) throw invalid(fault);
  return scenario;
}

export function serializeScenario({ gates, ...scenario }: Scenario): string {
  const entries = gates.map(({ gate, file, ...entry }) => ({ ...entry, gate: file ?? gate }));
  return `${layOut({ ...scenario, gates: entries })}\n`;
}

/** Holds its gates itself, and so can be saved anywhere. */
export function selfContained(scenario: Scenario): Scenario {
  return { ...scenario, gates: scenario.gates.map(({ file, ...entry }) => entry) };
}

function noFiles(path: string): never {
  throw new GatewrightError(`${path} cannot be read from here.`);
}

function* faultsOf({ gates, players, actions }: Scenario): Iterable<string> {
  const [gateIds, names] = [gates.map(({ gate }) => gate.id), players.map(({ name }) => name)];
  yield* repeats(gateIds, (index) => `gates[${index}].gate`, 'gate has the id');
  yield* repeats(names, (index) => `players[${index}].name`, 'player is called');
  yield* repeats(
    players.map(({ id }) => id),
    (index) => `players[${index}].id`,
    'player has the id',
  );
  for (const [index, action] of actions.entries()) {
    if ('player' in action && action.player !== undefined && !names.includes(action.player))
      yield `actions[${index}].player: No player is called ${JSON.stringify(action.player)}`;
    if ('gate' in action && action.gate !== undefined && !gateIds.includes(action.gate))
      yield `actions[${index}].gate: No gate has the id ${JSON.stringify(action.gate)}. The ids are ${gateIds.join(', ')}`;
  }
}

function repeats<T>(values: readonly T[], fieldAt: (index: number) => string, words: string): string[] {
  return values.flatMap((value, index) =>
    values.indexOf(value) < index ? [`${fieldAt(index)}: Another ${words} ${JSON.stringify(value)}`] : [],
  );
}
