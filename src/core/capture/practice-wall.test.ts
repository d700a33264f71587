import { expect, it } from 'vitest';
import { checkGate } from '../checks/check-gate.ts';
import { newGate } from '../design/edit-blocks.ts';
import { FACINGS } from '../gate/facing.ts';
import { GATE_TYPES, isUnplaced } from '../gate/gate.ts';
import { surroundingsSource } from '../gate/surroundings.ts';
import { withPracticeWall } from './practice-wall.ts';

const made = (more) => withPracticeWall(newGate({ id: 'a', name: 'A', width: 5, height: 6, ...more }));

it.each(GATE_TYPES)('gives a new %s gate no finding, and no place', (type) => {
  for (const facing of FACINGS) {
    for (const size of [
      {},
      { width: type === 'DOUBLE_DOORS' ? 4 : 2, height: 2 },
      { width: 12, height: 3 },
    ]) {
      const gate = made({ type, facing, ...size });
      expect(checkGate(gate), `${facing} ${JSON.stringify(size)}`).toEqual([]);
      expect(isUnplaced(gate)).toBe(true);
    }
  }
});

it('stands on the ground, before a gateway', () => {
  const { blockAt } = surroundingsSource(made().surroundings);
  expect([blockAt(2, 63, 0), blockAt(2, 66, -1), blockAt(2, 70, -1), blockAt(-1, 66, -1)]).toEqual([
    'minecraft:grass_block[snowy=false]',
    'minecraft:air',
    'minecraft:stone_bricks',
    'minecraft:stone_bricks',
  ]);
});
