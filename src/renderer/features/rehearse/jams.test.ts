import { expect, test } from 'vitest';
import { rectangularGate } from '../../../../test/gates.ts';
import { addAction, changeEntry } from '../../../core/rehearsal/edit-scenario.ts';
import { record } from '../../../core/rehearsal/recording.ts';
import { newScenario } from '../../../core/rehearsal/scenario.ts';
import { blocksInTheWay, cellInTheWay } from './jams.ts';

const cases = ['SLIDING', 'TRAP', 'DRAWBRIDGE'].flatMap((type) =>
  ['open', 'close'].flatMap((verb) => [0, 25].map((tick) => [type, verb, tick])),
);

test.each(cases)('a %s told to %s is jammed at tick %i, and freed', (type, verb, tick) => {
  const gate = rectangularGate({ type });
  let scenario = changeEntry(newScenario(gate), gate.id, { startsOpen: verb === 'close' });
  scenario = addAction(scenario, { tick: 5, do: verb });
  const at = cellInTheWay(record(scenario).at(tick).gates[0]);
  scenario = addAction(scenario, { tick, do: 'setblock', at, block: 'minecraft:cobblestone' });
  const jammed = record(scenario).at(100);
  expect(jammed.gates[0].position).toBe('jammed');
  expect(blocksInTheWay(jammed, jammed.gates[0])).toEqual([at]);

  const freed = record(addAction(scenario, { tick: 100, do: 'setblock', at, block: 'minecraft:air' })).at(
    200,
  );
  expect(freed.gates[0].position).toBe(verb === 'open' ? 'open' : 'closed');
  expect(blocksInTheWay(freed, freed.gates[0])).toEqual([]);
});
