import { AIR } from '../../blocks/block-state.ts';
import { atCells, someBlocks } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import { builtRopes, withoutRopes } from '../../gate/rigging.ts';
import type { PlayedGate } from '../playback.ts';

/** The plugin knows nothing of ropes, so those that were built stay in its world as plain blocks. */
export function* checkRopes({ gate, sweep }: PlayedGate): Iterable<Report> {
  const built = builtRopes(gate);
  const inTheWay = built.filter(({ pos }) => sweep.path.at(pos));
  if (inTheWay.length === 0) return;
  const edits = built.map(({ pos, state }) => ({ pos, from: state, to: AIR }));
  const { key, cells } = atCells(inTheWay);
  yield {
    severity: 'error',
    message: `The server leaves the ropes where they were built, so the gate jams on ${someBlocks(inTheWay.map(({ state }) => state))}.`,
    key: `ropes:${key}`,
    cells,
    fixes: [
      {
        kind: 'world',
        label: 'Take the ropes down',
        edits,
        gate: { ...withoutRopes(gate), worldEdits: [...gate.worldEdits, ...edits] },
      },
    ],
  };
}
