import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { scenarioText, stagedGate, walk } from '../../../test/rehearsal.ts';
import { readScenarioFile } from '../../main/library/scenario-files.ts';
import { record } from './recording.ts';
import { setStage, step } from './rehearsal.ts';
import { parseScenario, selfContained, serializeScenario } from './scenario-json.ts';
import { SCENARIO_VERSION } from './scenario.ts';

const FIXTURES = 'test/fixtures/scenarios';
const example = (name) => readScenarioFile(`resources/scenarios/${name}.scenario.json`);
const story = (scenario, ...kinds) =>
  record(scenario)
    .events.filter(({ kind }) => kinds.includes(kind))
    .map(({ text }) => text);

describe('a stored scenario', () => {
  // A fixture is never edited: a new format version adds its own.
  it('of version 1 opens, and plays as it did', () => {
    const scenario = readScenarioFile(`${FIXTURES}/v1-postern.scenario.json`);
    expect(scenario).toMatchObject({ seed: 7, assumptions: { hitDamage: 4 }, gates: [{ serverId: 42 }] });
    expect(story(scenario, 'passed', 'repaired', 'jammed', 'destroyed')).toEqual([
      'Zoë passes through Pförtchen',
      'Pförtchen is repaired, with 19.5 health',
      'Pförtchen jams on the block at 0,68,0',
      'Pförtchen is destroyed',
    ]);
    expect(readdirSync(FIXTURES).some((name) => name.startsWith(`v${SCENARIO_VERSION}-`))).toBe(true);
  });

  it('of version 2 works its triggers', () => {
    const { events } = record(readScenarioFile(`${FIXTURES}/v2-lever.scenario.json`));
    const ends = events.filter(({ kind }) => kind === 'open' || kind === 'closed');
    expect(ends.map(({ tick }) => tick)).toEqual([25, 50, 105]);
  });

  it('survives a save, with its gates pointed to or held', () => {
    const scenario = example('siege');
    expect(JSON.parse(serializeScenario(scenario)).gates[0].gate).toBe('portcullis.gate.json');
    expect(parseScenario(serializeScenario(selfContained(scenario)), 'x')).toEqual(selfContained(scenario));
  });

  it('is what docs/rehearsal.md shows', () => {
    const [, text] = /```json(.*?)```/s.exec(readFileSync('docs/rehearsal.md', 'utf8'));
    const scenario = parseScenario(text, 'x', () => example('pass-through').gates[0].gate);
    expect(story(scenario, 'passed')).toEqual(['Aldric passes through Portcullis']);
  });
});

it('the examples do what they say', () => {
  expect(story(example('pass-through'), 'refused', 'passed', 'closed')).toEqual([
    'Portcullis refuses Brenna. XP: 500/1000, Clan: 3/5',
    'Aldric passes through Portcullis',
    'Portcullis is closed',
  ]);
  expect(story(example('fire'), 'destroyed', 'respawned')).toHaveLength(2);
  expect(story(example('siege'), 'captured', 'destroyed', 'siege').slice(2, 5)).toEqual([
    'The attackers capture Portcullis',
    'Keep doors is destroyed',
    'The attackers win, and control the gates',
  ]);
});

it('scrubs both ways to the states that playing straight through gives', () => {
  const scenario = example('siege');
  const picture = ({ gates, players, guards, siege, points }) =>
    JSON.stringify([
      gates.map(({ entry, gate, footprint, ...state }) => state),
      players,
      guards,
      siege,
      points,
    ]);
  const straight = setStage(scenario);
  const pictures = Array.from({ length: 801 }, () => (step(straight), picture(straight)));
  const recording = record(scenario);
  for (const tick of [800, 0, 455, 456, 470, 454, 99, 100, 101, 320, 319, 799])
    expect(picture(recording.at(tick))).toBe(pictures[tick]);
});

const gate = stagedGate();
it.each([
  [{ players: [{ donatorRank: 9 }] }, /players\[0\]\.donatorRank: Too big/],
  [{ players: [{ clan: 1 }] }, /players\[0\]: .*"clan"/],
  [{ players: [{}, { name: 'Ann' }] }, /players\[1\]\.name: Another player is called "Ann"/],
  [{ players: [{}, { id: 1 }] }, /players\[1\]\.id/],
  [{ players: Array(501).fill({}) }, /players: Too big.*500/],
  [{ actions: [walk(0, 'Zed', [0, 0, 0])] }, /actions\[0\]\.player: No player is called "Zed"/],
  [{ actions: [{ tick: 0, do: 'dance' }] }, /actions\[0\]\.do/],
  [{ actions: [{ tick: -1, do: 'open' }] }, /actions\[0\]\.tick/],
  [{ actions: [{ tick: 0, do: 'open', gate: 'other' }] }, /actions\[0\]\.gate: .*The ids are test-gate/],
  [{ assumptions: { walkSpeed: 0 } }, /assumptions\.walkSpeed/],
  [{ durationSeconds: 1e9 }, /durationSeconds: Too big/],
  [{ gates: [] }, /gates: Must list a gate/],
  [{ gates: [{ gate }, { gate }] }, /gates\[1\]\.gate: Another gate/],
  [
    { gate: { ...gate, settings: { passThroughConditions: { minEthicsLevel: 9 } } } },
    /gates\[0\]\.gate: .*passThroughConditions\.minEthicsLevel/,
  ],
  [{ version: 3 }, /newer Gatewright/],
  [{ format: 'gatewright-gate' }, /not a scenario file/],
])('names the field that is wrong: case %#', (change, message) => {
  expect(() => parseScenario(scenarioText({ gate, ...change }), 'x')).toThrow(message);
});
