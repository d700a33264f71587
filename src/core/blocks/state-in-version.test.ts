import { expect, test } from 'vitest';
import { parseState } from './block-state.ts';
import { spellState } from './state-in-version.ts';

const MINECRAFT_1_16_5 = 2586;

test.each([
  ['iron_chain[axis=x]', undefined, 'chain[axis=x]', 'whole'],
  ['oak_leaves[distance=1,waterlogged=false]', undefined, 'oak_leaves[distance=1]', 'whole'],
  ['oak_leaves[distance=1,waterlogged=true]', undefined, 'oak_leaves[distance=1]', 'partial'],
  ['cherry_planks', 'minecraft:dirt_path', 'grass_path', 'fallback'],
  ['cherry_planks', 'minecraft:mud', 'cherry_planks', 'lacking'],
])('%s, with the fallback %s, is %s in 1.16.5', (state, fallback, spelled, fit) => {
  expect(spellState(parseState(state), MINECRAFT_1_16_5, fallback)).toEqual({
    state: parseState(spelled),
    fit,
  });
});
