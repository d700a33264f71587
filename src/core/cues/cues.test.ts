import { describe, expect, it } from 'vitest';
import { gatehouse } from '../../../test/gatehouse.ts';
import { rectangularGate } from '../../../test/gates.ts';
import { rehearse, stagedGate } from '../../../test/rehearsal.ts';
import { PRESETS } from '../design/presets.ts';
import { edgeOf } from './edge.ts';
import { particleFamily, soundFamily } from './families.ts';
import { firingsOf } from './firings.ts';
import { findNames, isInVersion } from './names.ts';

/** 1.20, 1.21.5, 26.2 and a snapshot of 26.3. */
const VERSIONS = [3463, 4325, 4903, 5011];
const versionsWith = (kind, id) => VERSIONS.filter((version) => isInVersion(kind, id, version));

describe('names', () => {
  it.each(PRESETS)('of the preset $label are in every version', ({ opening, closing }) => {
    for (const { kind, id } of [...opening.cues, ...closing.cues])
      expect(versionsWith(kind, id), id).toEqual(VERSIONS);
  });

  it('come and go, and between two versions must be in both', () => {
    expect(versionsWith('particles', 'minecraft:gust')).toEqual(VERSIONS.slice(1));
    expect([3700, 4400, 9000].map((version) => isInVersion('particles', 'minecraft:gust', version))).toEqual([
      false,
      true,
      true,
    ]);
    expect(versionsWith('sound', 'minecraft:entity.wolf.howl')).toEqual([3463]);
  });

  it('leave out particles that need options, and let a pack add only sounds', () => {
    for (const id of ['minecraft:block', 'minecraft:dust', 'minecraft:nothing', 'castle:poof'])
      expect(versionsWith('particles', id)).toEqual([]);
    expect(versionsWith('sound', 'castle:winch')).toEqual(VERSIONS);
  });

  it('are found by their words, with those for gates first, or typed', () => {
    expect(findNames('sound', '')[0]).toBe('minecraft:block.anvil.land');
    expect(findNames('sound', 'Open door')[0]).toBe('minecraft:block.iron_door.open');
    expect(findNames('sound', 'castle:winch')).toEqual(['castle:winch']);
    expect(findNames('sound', 'castle:a b')).toEqual([]);
    expect(findNames('particles', 'castle:poof')).toEqual([]);
  });

  it('each have a kind', () => {
    const sounds = [
      'block.chain.step',
      'block.wooden_door.open',
      'block.wooden_door.close',
      'block.anvil.land',
      'block.grindstone.use',
      'block.stone_button.click_on',
    ];
    expect(sounds.map(soundFamily)).toEqual(['chain', 'creak', 'thud', 'clang', 'grind', 'click']);
    expect(['poof', 'large_smoke', 'crit', 'flame', 'splash'].map(particleFamily)).toEqual([
      'dust',
      'smoke',
      'sparks',
      'flame',
      'water',
    ]);
  });
});

describe('a cue', () => {
  const rattle = { kind: 'sound', id: 'minecraft:block.chain.step', way: 'opening', everyTicks: 8 };
  const cues = [rattle, { kind: 'particles', id: 'minecraft:poof', way: 'opening', at: 1 }];
  const ticksOf = (firings) => firings.map(({ tick }) => tick);

  it('waits for its gate’s delay, and does not play on a target that ignores it', () => {
    const [, bridge] = gatehouse({ bridge: { cues } });
    expect(ticksOf(firingsOf(bridge, 'opening'))).toEqual([20, 28, 36, 44, 50]);
    expect(firingsOf(bridge, 'closing')).toEqual([]);
    expect(firingsOf({ ...bridge, target: 'spec' }, 'opening')).toEqual([]);
  });

  it('plays in a rehearsal, but not while the gate is jammed', () => {
    const gate = stagedGate({ cues, timing: { durationTicks: 20 } });
    const open = { tick: 10, do: 'open' };
    expect(ticksOf(rehearse({ gate, actions: [open] }).firings)).toEqual([11, 18, 26, 30]);
    const jam = { tick: 0, do: 'setblock', at: [101, 71, 100], block: 'minecraft:stone' };
    expect(ticksOf(rehearse({ gate, actions: [jam, open] }).firings)).toEqual([11, 18]);
  });

  it('raises its dust where a portcullis lands', () => {
    const edge = edgeOf(rectangularGate(), { way: 'closing', tick: 60 });
    expect(edge.map(([, y]) => y)).toEqual([64, 64, 64, 64]);
  });
});
