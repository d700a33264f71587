import { expect, it } from 'vitest';
import { gatehouse } from '../../../../test/gatehouse.ts';
import { replaceGate } from '../../actions/timing-actions.ts';
import { resetWork } from '../../state/work.ts';
import { currentRecording, currentScenario, direct } from './scenario-state.ts';

it('holds the whole structure, and follows an edit to a gate that is not selected', () => {
  const [portcullis, bridge] = gatehouse();
  resetWork({ gates: new Map([[bridge.id, bridge]]), gate: portcullis });
  direct('Open', { do: 'open', structure: true });
  const openAt = () => currentRecording().events.flatMap(({ kind, tick }) => (kind === 'open' ? tick : []));
  expect(openAt()).toEqual([20, 50]);
  expect(currentScenario()).toBe(currentScenario());
  replaceGate('Delay', { ...bridge, timing: { ...bridge.timing, delayTicks: 40 } });
  expect(openAt()).toEqual([20, 70]);
});
