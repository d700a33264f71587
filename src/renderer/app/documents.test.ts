import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { parseScenario } from '../../core/rehearsal/scenario-json.ts';
import { changeGate } from '../actions/gate-actions.ts';
import { openGate, showGate } from '../actions/open-gates.ts';
import { sharedState } from '../state/app-state.ts';
import { documentKinds } from '../state/documents.ts';
import { installFeatures } from '../state/registry.ts';
import { filePathOf, useSaved } from '../state/saved.ts';
import { currentGate, currentWork, goToStep, NO_WORK, resetWork, useHistory } from '../state/work.ts';
import { restoreDraft } from './draft.ts';
import { FEATURES } from './features.ts';

vi.mock('../viewport/viewport.ts', () => ({ viewport: { rig: { setPose() {}, frame() {} } } }));

function gateOf(id, worldId = '1') {
  const gate = rectangularGate();
  return { ...gate, id, name: id, source: { ...gate.source, world: 'New World', worldId } };
}

const unsaved = () => documentKinds().flatMap((kind) => kind.describeUnsaved(sharedState()) ?? []);

beforeEach(() => {
  installFeatures(FEATURES);
  resetWork(NO_WORK);
  useSaved.setState({}, true);
});

test('opening another gate of the same world keeps undo, and the first one’s changes', async () => {
  const [north, south] = [gateOf('north'), gateOf('south')];
  await openGate(north, null);
  changeGate('Rename', (gate) => ({ ...gate, name: 'Renamed' }));
  await openGate(south, null);
  expect([[...currentWork().gates.values()], currentWork().selected, unsaved()]).toEqual([
    [{ ...north, name: 'Renamed' }, south],
    ['south'],
    ['the gate “Renamed”'],
  ]);

  goToStep(useHistory.getState().index - 2);
  expect([currentGate(), unsaved()]).toEqual([north, []]);
});

test('a gate that is opened twice counts as saved in both steps', async () => {
  for (const id of ['north', 'south', 'north']) await openGate(gateOf(id), null);
  goToStep(0);
  expect([currentGate().id, unsaved()]).toEqual(['north', []]);
});

test.each([
  ['a gate of another world with the same name', gateOf('south', '2'), null],
  ['another file of the same gate', gateOf('north'), 'copy.gate.json'],
])('%s starts a new history', async (_, gate, path) => {
  await openGate(gateOf('north'), null);
  changeGate('Rename', (old) => ({ ...old, name: 'Renamed' }));
  showGate(gate, path);
  expect(useHistory.getState().steps).toHaveLength(1);
});

test('a draft of the first release comes back whole', async () => {
  const fixture = (path) => readFileSync(`test/fixtures/${path}`, 'utf8');
  const scenario = fixture('scenarios/v1-postern.scenario.json');
  const { gate } = parseScenario(scenario, '').gates[0];
  const course = JSON.parse(fixture('courses/v1.course.json'));
  const work = {
    world: null,
    edits: [],
    land: {},
    gate,
    savedGate: null,
    isCourseSaved: false,
    filePath: 'a.gate.json',
    scenario,
    course,
    coursePath: null,
  };
  await restoreDraft({ work: JSON.stringify(work), paths: [] });
  expect([currentGate(), filePathOf(gate), currentWork().course, sharedState().mode]).toEqual([
    gate,
    'a.gate.json',
    course,
    'animate',
  ]);
  expect(unsaved()).toEqual([
    expect.stringMatching(/^the gate/),
    expect.stringMatching(/^the rehearsal/),
    expect.stringMatching(/^the course/),
  ]);
});
