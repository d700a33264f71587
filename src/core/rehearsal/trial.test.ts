import { expect, it } from 'vitest';
import { gatehouse } from '../../../test/gatehouse.ts';
import { record } from './recording.ts';
import { trialScenario } from './trial.ts';

const pos = [99, 65, 103];

it.each([
  ['by command', {}, []],
  ['by its lever', { triggers: [{ kind: 'lever', pos }], autoCloseTicks: 5 }, [0, 70]],
  ['by a click', { triggers: [{ kind: 'click' }] }, [0, 70]],
  ['by a button, and lets it close', { triggers: [{ kind: 'button', pos }], autoCloseTicks: 20 }, [0]],
])('opens and closes a structure %s', (_, portcullis, triggered) => {
  const { events } = record(trialScenario(gatehouse({ portcullis })));
  const ticksOf = (kind) => events.filter((event) => event.kind === kind).map(({ tick }) => tick);
  expect(['triggered', 'open', 'closed'].map(ticksOf)).toEqual([triggered, [20, 50], [100, 110]]);
});
