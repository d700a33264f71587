import { describe, expect, it } from 'vitest';
import { rectangularGate, sourceOf } from '../../../test/gates.ts';
import { archedGate } from '../../../test/motion.ts';
import { attachWorld } from '../capture/attach-world.ts';
import { setGateBlocks } from '../design/edit-blocks.ts';
import { standingOf } from '../design/standing.ts';
import { acceptFinding, isBlocking, unacceptFinding } from '../findings/finding.ts';
import { frameAt } from '../frames/frame.ts';
import { FACINGS } from '../gate/facing.ts';
import { parseGate, serializeGate } from '../gate/gate-json.ts';
import { GATE_TYPES } from '../gate/gate.ts';
import { applyFix } from './apply-fix.ts';
import { checkGate } from './check-gate.ts';

// The default gate is 4 × 5 oak planks facing south, from 100,64,100 to 103,68,100.
const block = (pos, state) => [pos, pos, state];
const standing = (gate, tick = 0, playback = 'solid') =>
  frameAt(gate, tick, playback).blocks.map(({ pos, state }) => block(pos, state));
const among = (gate, ...boxes) => attachWorld(gate, sourceOf(...standing(gate), ...boxes));
const found = (gate, rule, options) => checkGate(gate, options).filter((finding) => finding.rule === rule);
const rulesOf = (gate, options) => checkGate(gate, options).map(({ rule }) => rule);
const knk = { playback: 'knk' };

/** The one finding of a rule, after making sure that each of its fixes clears it and leaves a valid gate. */
function fixable(gate, rule, options = {}) {
  const findings = found(gate, rule, options);
  expect(findings).toHaveLength(1);
  expect(findings[0].fixes).not.toEqual([]);
  for (const fix of findings[0].fixes) {
    const fixed = parseGate(serializeGate(applyFix(gate, fix, options.world).gate));
    expect(found(fixed, rule, options), fix.label).toEqual([]);
  }
  return findings[0];
}

describe('a sound gate', () => {
  it.each(GATE_TYPES)('of type %s has no findings when solid, and no errors under knk', (type) => {
    for (const facing of FACINGS) {
      const gate = among(rectangularGate({ type, facing, width: 6 }));
      expect(checkGate(gate), facing).toEqual([]);
      expect(checkGate(gate, knk).filter(isBlocking), facing).toEqual([]);
      expect(checkGate(gate, knk).length, facing).toBeLessThanOrEqual(3);
    }
  });
});

describe('the path', () => {
  it('jams on a foreign block, at its cell and tick', () => {
    const gate = among(rectangularGate(), block([101, 71, 100], 'stone'), block([101, 71, 101], 'stone'));
    // The top row needs 3 of 5 steps, which round up from tick 30, or floor from tick 36.
    expect(fixable(gate, 'jam')).toMatchObject({
      severity: 'error',
      cells: [[101, 71, 100]],
      ticks: { first: 30, last: 60 },
      message: 'The gate jams on 1 block (Stone), first at 101,71,100 on tick 30.',
    });
    expect(fixable(gate, 'jam', knk).ticks.first).toBe(36);
  });

  it('finds a block that a drawbridge only passes through', () => {
    const gate = among(rectangularGate({ type: 'DRAWBRIDGE' }), block([102, 67, 103], 'poppy'));
    const { ticks } = fixable(gate, 'jam');
    const fills = (tick) => frameAt(gate, tick).blocks.some(({ pos }) => pos.join() === '102,67,103');
    expect([ticks.first - 1, ticks.first, ticks.last, ticks.last + 1].map(fills)).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  it('erases a wall of its own material under knk, and jams on it otherwise', () => {
    const gate = among(rectangularGate(), [[100, 69, 100], [103, 69, 100], 'oak_planks']);
    expect(fixable(gate, 'erases', knk)).toMatchObject({ severity: 'error', cells: { length: 4 } });
    expect(rulesOf(gate)).toEqual(['jam']);
  });

  it('warns of water and grass', () => {
    const gate = among(
      rectangularGate({ type: 'TRAP' }),
      block([100, 63, 100], 'water'),
      block([101, 62, 100], 'short_grass'),
    );
    expect(checkGate(gate)).toMatchObject([{ rule: 'erases', severity: 'warning', cells: { length: 2 } }]);
  });

  it('must stay within the height of the world', () => {
    const gate = among(rectangularGate({ source: { height: { min: 0, max: 71 } } }));
    expect(fixable(gate, 'world-height')).toMatchObject({ severity: 'error', cells: { length: 8 } });
  });

  it('is never passed where it is unknown', () => {
    const gate = rectangularGate();
    const [finding] = checkGate(gate);
    expect(finding).toMatchObject({ rule: 'not-checked', cells: { length: 20 } });
    expect(() => applyFix(gate, finding.fixes[0])).toThrow('Open the world');
    expect(checkGate(applyFix(gate, finding.fixes[0], sourceOf(...standing(gate))).gate)).toEqual([]);
    expect(checkGate(among(gate, block([100, 70, 100], 'damaged')))[0].message).toContain('damaged chunk');
  });

  it('goes by the world where it has loaded, and by the surroundings elsewhere', () => {
    const gate = among(rectangularGate(), [[100, 70, 100], [101, 70, 100], 'stone']);
    const world = sourceOf(
      ...standing(gate),
      block([101, 70, 100], 'not-loaded'),
      block([103, 70, 100], 'dirt'),
    );
    expect(found(gate, 'jam', { world })[0].cells).toEqual([
      [101, 70, 100],
      [103, 70, 100],
    ]);
  });

  it('must clear the opening, hinge cells aside', () => {
    const short = among(archedGate({ heights: [5, 5], type: 'SLIDING', motion: { distance: 3 } }));
    expect(fixable(short, 'opening')).toMatchObject({ severity: 'warning', cells: { length: 4 } });
    expect(fixable(among(archedGate({ heights: [5], motion: { degrees: 0 } })), 'opening').severity).toBe(
      'error',
    );
  });
});

describe('collisions', () => {
  it('are found between leaves', () => {
    const doors = rectangularGate({ type: 'DOUBLE_DOORS' });
    const slide = (distance) => ({ kind: 'slide', step: [1, 0, 0], distance, clip: false });
    const leaves = doors.leaves.map((leaf, index) => ({ ...leaf, motion: slide(index === 0 ? 1 : -1) }));
    expect(found({ ...doors, leaves }, 'leaves-collide')).toMatchObject([
      { severity: 'error', cells: { length: 10 }, ticks: { first: 30 } },
    ]);
  });

  it('are found between gates of one world, at their origins', () => {
    const gate = rectangularGate({ source: { kind: 'world', world: 'a' } });
    const other = (source, anchor = [103, 73, 100]) => rectangularGate({ id: 'other', anchor, source });
    const collisions = (neighbour) => found(gate, 'gates-collide', { neighbours: [gate, neighbour] });
    expect(collisions(other({ world: 'a' }))).toMatchObject([{ severity: 'error', cells: [[103, 73, 100]] }]);
    expect(collisions(other({ kind: 'schematic', origin: [100, 70, 100] }, [3, 3, 0]))).toHaveLength(1);
    expect(collisions(other({ world: 'b' }))).toEqual([]);
    expect(collisions(other({ world: 'a', dimension: 'minecraft:the_nether' }))).toEqual([]);
    expect(collisions(other({ world: 'a' }, [104, 73, 100]))).toEqual([]);
  });
});

describe('a gate in its world', () => {
  const capture = { scan: { mode: 'flood', seeds: [[101, 65, 100]], only: ['oak_planks', 'oak_log'] } };
  const gate = among(archedGate({ heights: [4, 4, 4], type: 'SLIDING', leaf: { capture } }));

  it('shows missing, extra and changed blocks, until it is captured again', () => {
    const world = sourceOf(
      ...standing(gate),
      block([100, 64, 100], 'air'),
      block([103, 64, 100], 'oak_planks'),
      block([102, 67, 100], 'oak_log'),
    );
    const findings = checkGate(gate, { world });
    expect(findings.map(({ key, cells }) => [key.split(':')[0], cells])).toEqual([
      ['missing', [[100, 64, 100]]],
      ['extra', [[103, 64, 100]]],
      ['changed', [[102, 67, 100]]],
    ]);
    expect(checkGate(applyFix(gate, findings[0].fixes[0], world).gate, { world })).toEqual([]);
  });

  it.each([
    [0, 'closed'],
    [30, 'part open'],
    [60, 'open'],
  ])('is recognised at tick %i as %s', (tick, pose) => {
    for (const type of GATE_TYPES) {
      const each = rectangularGate({ type, width: 6 });
      const world = sourceOf(...standing(each, tick));
      expect(standingOf(each, world).pose).toBe(pose);
      expect(checkGate(each, { world })).toEqual([]);
    }
  });

  it('is recognised as destroyed', () => {
    expect(checkGate(gate, { world: sourceOf() })).toMatchObject([{ key: 'destroyed', severity: 'warning' }]);
  });

  it('does not take a wall of its material for itself standing open', () => {
    const world = sourceOf(...standing(gate), ...standing(gate, 60), block([100, 64, 100], 'air'));
    expect(standingOf(gate, world).pose).toBe('closed');
  });

  it('is not stale where the game has only renamed or reconnected its blocks', () => {
    const old = rectangularGate({ width: 2, height: 1, state: 'minecraft:chain[axis=y]' });
    const mixed = setGateBlocks(old, [{ pos: [101, 64, 100], state: 'minecraft:iron_bars[east=true]' }]);
    const world = sourceOf(block([100, 64, 100], 'iron_chain[axis=y]'), block([101, 64, 100], 'iron_bars'));
    expect(checkGate(mixed, { world })).toEqual([]);
  });
});

describe('the blocks of a gate', () => {
  const holding = (state, options, pos = [101, 65, 100]) =>
    among(setGateBlocks(rectangularGate(options), [{ pos, state: `minecraft:${state}` }]));

  it.each([
    ['chest', 'DECORATIVE_ONLY', 'error'],
    ['chest', 'CONTAINER_SAFE', 'warning'],
    ['oak_wall_sign', 'DECORATIVE_ONLY', 'warning'],
    ['oak_wall_sign', 'NONE', 'error'],
    ['spawner', 'ALL', 'warning'],
    ['observer', 'ALL', 'warning'],
    ['lava', 'ALL', 'error'],
    ['oak_fence[waterlogged=true]', 'ALL', 'warning'],
    ['gravel', 'ALL', 'warning'],
  ])('%s under the policy %s is an %s', (state, tileEntityPolicy, severity) => {
    const gate = holding(state, { settings: { tileEntityPolicy } });
    expect(fixable(gate, 'special-blocks')).toMatchObject({ severity, cells: [[101, 65, 100]] });
  });

  it('are replaced by the fallback material', () => {
    const gate = holding('barrel', { settings: { fallbackMaterial: 'iron_block' } });
    expect(checkGate(gate)[0].fixes[0].label).toBe('Replace with Iron Block');
  });

  it('are listed where they cannot tip, or where knk does not turn them', () => {
    expect(found(holding('oak_slab[type=top]', { type: 'DRAWBRIDGE' }), 'unturned')).toHaveLength(1);
    const fenced = holding('oak_fence[east=true]', { type: 'DOUBLE_DOORS' });
    expect(found(fenced, 'unturned')).toEqual([]);
    expect(found(fenced, 'unturned', knk)[0].cells).toEqual([[101, 65, 100]]);
    expect(found(holding('oak_log[axis=x]', { type: 'DOUBLE_DOORS' }), 'unturned', knk)).toEqual([]);
  });

  it('should not include the wall, or loose pieces', () => {
    const cornered = among(holding('stone_bricks', {}, [100, 68, 100]), block([99, 68, 100], 'stone_bricks'));
    expect(fixable(cornered, 'wall-in-leaf').cells).toEqual([[100, 68, 100]]);
    expect(fixable(holding('oak_planks', {}, [106, 64, 100]), 'scraps').cells).toEqual([[106, 64, 100]]);
  });
});

describe('under knk', () => {
  it('a diagonal deck lands further out, until the designed pose is sent', () => {
    const gate = among(archedGate({ heights: [8, 8, 8, 8], facing: 'north-west' }));
    expect(fixable(gate, 'knk-open-pose', knk).cells).toHaveLength(53 - 39);
  });

  it('a bridge past 90° loses its keyframes, and blocks with them', () => {
    const gate = among(archedGate({ heights: [8, 8, 8, 8], motion: { degrees: 120 } }));
    expect(found(gate, 'knk-keyframes', knk)[0].message).toContain('angle');
    expect(found(gate, 'knk-holes', knk)[0].message).toMatch(/shows 2\d of its 32 blocks/);
  });

  it('diagonal doors open holes', () => {
    const gate = rectangularGate({ type: 'DOUBLE_DOORS', facing: 'south-east', width: 10 });
    const [{ key, cells, ticks }] = found(gate, 'knk-holes', knk);
    expect(key).toBe('gaps');
    const filled = frameAt(gate, ticks.first, 'knk').blocks.map(({ pos }) => pos.join());
    expect(cells.filter((cell) => filled.includes(cell.join()))).toEqual([]);
  });

  it.each([
    ['early', rectangularGate({ type: 'TRAP' })],
    ['uneven', rectangularGate({ type: 'DOUBLE_DOORS', width: 6 })],
    [
      'off-track',
      archedGate({ heights: [2, 2], type: 'SLIDING', facing: 'north-west', motion: { step: [-1, 0, 1] } }),
    ],
  ])('flooring is lopsided: %s', (key, gate) => {
    expect(found(gate, 'knk-lopsided', knk)).toMatchObject([{ key }]);
  });

  it('a hinge between blocks moves, and a modded block turns to stone', () => {
    expect(
      fixable(archedGate({ heights: [4], motion: { pivot: [0, -0.5, 0] } }), 'knk-losses', knk).key,
    ).toBe('hinge');
    expect(found(rectangularGate({ state: 'create:girder' }), 'knk-losses', knk)[0].cells).toHaveLength(20);
  });

  it.each([
    [{ name: 'Here' }, 'here', 'error'],
    [{ name: 'North gate\n' }, 'spaces', 'warning'],
    [{ name: 'x'.repeat(192) }, 'length:name', 'error'],
    [{ timing: { durationTicks: 400 } }, 'form:duration', 'warning'],
    [{ width: 30, height: 20 }, 'blocks', 'warning'],
    [{ place: { structure: 'Keep' } }, 'same-name', 'error'],
  ])('the API has limits: case %#', (options, key, severity) => {
    const neighbours = [rectangularGate({ id: 'other', anchor: [0, 0, 0], place: { structure: 'keep' } })];
    expect(found(rectangularGate(options), 'knk-limits', { ...knk, neighbours })[0]).toMatchObject({
      key,
      severity,
    });
  });
});

it('warns of a tick rate that skips the whole motion', () => {
  expect(fixable(rectangularGate({ timing: { tickRate: 60 } }), 'timing').severity).toBe('warning');
});

describe('an accepted finding', () => {
  const gate = among(rectangularGate(), block([101, 71, 100], 'stone'));
  const accepted = parseGate(serializeGate(acceptFinding(gate, checkGate(gate)[0], 'Gone on the server')));

  it('is stored in the gate, and outlasts a change of timing', () => {
    const slower = { ...accepted, timing: { durationTicks: 100, tickRate: 2 } };
    expect(checkGate(slower)).toMatchObject([{ rule: 'jam', accepted: true }]);
    expect(checkGate(unacceptFinding(accepted, checkGate(gate)[0])).some(isBlocking)).toBe(true);
  });

  it('does not cover a new block in the way', () => {
    expect(checkGate(among(accepted, block([102, 71, 100], 'stone'))).some(isBlocking)).toBe(true);
  });

  it('has the key that gate files already hold', () => {
    expect(checkGate(gate)[0].key).toMatchInlineSnapshot(`"1c3a8a97"`);
  });
});
