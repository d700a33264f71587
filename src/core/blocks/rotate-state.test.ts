import { describe, expect, it } from 'vitest';
import { blockState, parseState } from './block-state.ts';
import { definitionOf, isVanillaState, vanillaBlocks } from './registry.ts';
import { hasTurnedForm, mirrorState, rotateState } from './rotate-state.ts';
import { AXES, quarterTurns } from './turn.ts';

function statesOf(name) {
  return Object.entries(definitionOf(name))
    .reduce(
      (all, [key, values]) => all.flatMap((rest) => values.map((value) => ({ ...rest, [key]: value }))),
      [{}],
    )
    .map((properties) => blockState(name, properties));
}

describe('every vanilla state', () => {
  const states = vanillaBlocks().flatMap(statesOf);
  const valid = new Set(states);

  it('is among those tested', () => {
    expect(states.length).toBeGreaterThan(27_000);
    expect(states.filter((state) => !isVanillaState(state))).toEqual([]);
  });

  it.each(AXES)('is valid after any turn about %s', (axis) => {
    const isBroken = (state) => [1, 2, 3].some((quarters) => !valid.has(rotateState(state, axis, quarters)));
    expect(states.filter(isBroken)).toEqual([]);
  });

  it('is restored by four turns about y, and by two mirrorings', () => {
    for (const [change, times] of [
      [(state) => rotateState(state, 'y', 1), 4],
      [(state) => mirrorState(state, 'x'), 2],
    ]) {
      const next = new Map(states.map((state) => [state, change(state)]));
      const after = (state, left) => (left === 0 ? state : after(next.get(state), left - 1));
      expect(states.filter((state) => after(state, times) !== state)).toEqual([]);
    }
  });
}, 60_000);

describe('a quarter turn', () => {
  // Right-handed: about y east goes to north, about x up goes to south, and about z up goes to west.
  it.each([
    ['furnace[facing=east]', 'y', 'furnace[facing=north]'],
    ['observer[facing=up]', 'x', 'observer[facing=south]'],
    ['oak_log', 'z', 'oak_log[axis=x]'],
    ['oak_stairs[facing=south,half=bottom]', 'x', 'oak_stairs[facing=north,half=bottom]'],
    ['oak_stairs[facing=north,half=bottom]', 'x', 'oak_stairs[facing=north,half=top]'],
    ['oak_fence[east=true,north=false]', 'y', 'oak_fence[east=false,north=true]'],
    ['cobblestone_wall[east=tall,north=none]', 'y', 'cobblestone_wall[east=none,north=tall]'],
    ['oak_sign[rotation=0]', 'y', 'oak_sign[rotation=12]'],
    ['stone_button[face=wall,facing=north]', 'x', 'stone_button[face=floor,facing=south]'],
    [
      'oak_trapdoor[facing=north,half=bottom,open=true]',
      'x',
      'oak_trapdoor[facing=south,half=bottom,open=false]',
    ],
    ['rail[shape=south_east]', 'y', 'rail[shape=north_east]'],
    ['rail[shape=ascending_east]', 'y', 'rail[shape=ascending_north]'],
    ['create:shaft[axis=x]', 'y', 'create:shaft[axis=z]'],
  ])('takes %s about %s to %s', (state, axis, wanted) => {
    expect(rotateState(parseState(state), axis, 1)).toBe(parseState(wanted));
  });

  it.each(['oak_slab', 'oak_fence', 'oak_door', 'torch', 'rail', 'chest', 'oak_sign'])(
    'cannot tip %s',
    (name) => {
      expect(hasTurnedForm(parseState(name), quarterTurns('x', 1))).toBe(false);
      expect(rotateState(parseState(name), 'x', 1)).toBe(parseState(name));
    },
  );
});

it('swaps top for bottom upside down, and left for right in a mirror', () => {
  expect(rotateState('minecraft:oak_slab[type=top]', 'x', 2)).toBe('minecraft:oak_slab[type=bottom]');
  expect(mirrorState('minecraft:oak_door[hinge=left]', 'x')).toBe('minecraft:oak_door[hinge=right]');
  expect(mirrorState('minecraft:oak_stairs[shape=inner_left]', 'x')).toBe(
    'minecraft:oak_stairs[shape=inner_right]',
  );
});
