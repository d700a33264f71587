import { globSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rectangularGate } from '../../../test/gates.ts';
import { OVERWORLD } from '../../core/blocks/source-info.ts';
import { Overlay } from '../../core/edit/overlay.ts';
import { newScenario } from '../../core/rehearsal/scenario.ts';
import { claimants } from '../state/command.ts';
import { usePlayhead } from '../state/playhead.ts';
import { allCommands, currentState, installedFeatures, installFeatures } from '../state/registry.ts';
import { NO_WORK, withGate } from '../state/work.ts';
import { viewport } from '../viewport/viewport.ts';
import { FEATURES, PAGES } from './features.ts';

const gate = rectangularGate();
const WORLD = { info: { name: 'Castle', kind: 'world' }, dimension: OVERWORLD };
const EDITS = Overlay.EMPTY.with([{ pos: [0, 0, 0], state: 'minecraft:stone' }]);
const COURSE = { source: { world: 'Castle', dimension: OVERWORLD } };

function stateWith({ gate = null, work = {}, ...rest }) {
  installFeatures(FEATURES);
  return {
    ...currentState(),
    page: 'workspace',
    gate,
    work: { ...withGate(NO_WORK, gate), ...work },
    ...rest,
  };
}

test('importing the window starts nothing', async () => {
  await import('./start.tsx');
  expect([viewport, installedFeatures()]).toEqual([undefined, []]);
});

test('every id that names a command is the id of exactly one', () => {
  const commands = FEATURES.flatMap((feature) => Object.entries(feature.commands));
  const ids = commands.map(([id]) => id);
  const named = globSync('src/renderer/**/*.{ts,tsx}').flatMap((path) =>
    [...readFileSync(path, 'utf8').matchAll(/(?:command="|(?:runCommand|commandOf)\(')(\w+)/g)].map(
      ([, id]) => id,
    ),
  );
  expect(named.length).toBeGreaterThan(30);
  expect(ids).toEqual([...new Set(ids)]);
  expect(
    [...named, ...commands.flatMap(([, { overrides = [] }]) => overrides)].filter((id) => !ids.includes(id)),
  ).toEqual([]);
});

test.each([
  ['animate', {}, 'saveGate'],
  ['animate', { edits: EDITS }, 'saveGate'],
  ['edit', {}, 'saveGate'],
  ['edit', { edits: EDITS }, 'saveEditsAndGate'],
  ['rehearse', {}, 'saveGate'],
  ['rehearse', { scenario: newScenario(gate) }, 'saveScenarioAndGate'],
  ['course', { course: COURSE, edits: EDITS }, 'saveCourse'],
])('Mod+S in %s mode saves what is being worked on (%#)', (mode, work, id) => {
  const state = stateWith({ mode, gate, world: WORLD, work });
  expect(claimants(allCommands(), 'Mod+S', state)).toEqual([id]);
});

test('no key is ever claimed by two commands', () => {
  const maybe = (value, otherwise = null) => fc.constantFrom(otherwise, value);
  const states = fc.record({
    page: fc.constantFrom('workspace', 'workspace', ...PAGES.map(({ id }) => id)),
    mode: fc.constantFrom(...FEATURES.flatMap(({ mode }) => mode?.id ?? [])),
    gate: maybe(gate),
    world: maybe(WORLD),
    work: fc.record({
      edits: maybe(EDITS, Overlay.EMPTY),
      course: maybe(COURSE),
      scenario: maybe(newScenario(gate)),
      wizard: maybe({ capture: {}, details: gate }),
    }),
    animate: fc.record({ picking: maybe({ what: 'rope' }) }),
    blocks: fc.record({ selection: maybe({}), prefersGate: fc.boolean() }),
    picked: fc.record({ start: maybe([0, 0, 0]) }),
    riding: fc.record({ session: maybe({}) }),
  });
  fc.assert(
    fc.property(states, (parts) => {
      const state = stateWith({ ...parts, libraryIds: new Set(parts.page === 'library' ? ['a'] : []) });
      const keys = new Set(Object.values(allCommands()).flatMap((command) => command.keys ?? []));
      expect(
        [...keys].map((each) => claimants(allCommands(), each, state)).filter((ids) => ids.length > 1),
      ).toEqual([]);
    }),
    { numRuns: 400 },
  );
});

test('a command acts on the state that it is given', () => {
  const state = stateWith({ gate, mode: 'animate', playhead: { repeat: 'loop' } });
  const { loop, pingPong } = allCommands();
  expect([loop.isChecked(state), pingPong.isChecked(state)]).toEqual([true, false]);
  pingPong.run(state);
  expect(usePlayhead.getState().repeat).toBe('ping-pong');
});
