import { dirname, resolve } from 'node:path';
import { GatewrightError } from '../../core/base/errors.ts';
import { parseScenario } from '../../core/rehearsal/scenario-json.ts';
import type { Scenario } from '../../core/rehearsal/scenario.ts';
import { readTextFile } from '../storage/text-file.ts';
import { readGateFile } from './gate-files.ts';

export function readScenarioFile(path: string): Scenario {
  return parseScenario(readTextFile(path), path, (gatePath) => {
    if (!/\.json$/i.test(gatePath)) throw new GatewrightError(`${gatePath} is not a .gate.json file.`);
    return readGateFile(gatePathIn(path, gatePath));
  });
}

/** A gate's path counts from the scenario's folder, with either kind of slash. */
export function gatePathIn(scenarioPath: string, gatePath: string): string {
  return resolve(dirname(scenarioPath), gatePath.replaceAll('\\', '/'));
}
