import { expect, it } from 'vitest';
import { attack, away, rehearse, stagedGate, walk } from '../../../test/rehearsal.ts';
import {
  addAction,
  addGate,
  addPlayer,
  changePlayer,
  moveGate,
  removeGate,
  removePlayer,
} from './edit-scenario.ts';
import { parseScenario, serializeScenario } from './scenario-json.ts';

const { scenario } = rehearse({
  players: [{}, {}],
  actions: [walk(0, 'Ann', away(5)), { tick: 5, do: 'open' }],
});
const reopened = (edited) => parseScenario(serializeScenario(edited), 'x');

it("takes a player's actions along when they are renamed or removed", () => {
  expect(reopened(changePlayer(scenario, 'Ann', { name: 'Anna' })).actions[0].player).toBe('Anna');
  expect(reopened(removePlayer(scenario, 'Ann')).actions).toEqual([{ tick: 5, do: 'open' }]);
});

it('keeps names and ids apart', () => {
  expect(addPlayer(scenario, away(3)).players[2]).toMatchObject({ name: 'Cedric', id: 3 });
  expect(() => changePlayer(scenario, 'Ann', { name: 'Bob' })).toThrow('Another player is called Bob.');
  expect(() => changePlayer(scenario, 'Ann', { id: 2 })).toThrow('Bob has the user id 2.');
  expect(() => changePlayer(scenario, 'Ann', { name: '' })).toThrow('1 to 40');
});

it("replaces a player's order on the same tick, and no other", () => {
  const edited = addAction(addAction(scenario, attack(0, 'Bob')), attack(0, 'Ann'));
  expect(edited.actions.map((action) => `${action.do} ${action.player}`)).toEqual([
    'attack Bob',
    'attack Ann',
    'open undefined',
  ]);
});

it('keeps an action on its gate when the gates are reordered, and drops it with that gate', () => {
  const two = addGate(scenario, stagedGate({ id: 'second', anchor: [200, 64, 100] }));
  expect(reopened(moveGate(two, 0, 1))).toMatchObject({
    gates: [{ gate: { id: 'second' } }, {}],
    actions: [{}, { gate: 'test-gate' }],
  });
  expect(reopened(removeGate(two, 'test-gate')).actions).toHaveLength(1);
});
