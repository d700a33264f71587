// Reading a switch. No command tells whether a block is powered, so only blocks that show it in their state are read.
import type { Vec3 } from '../blocks/position.ts';
import type { Switch } from '../gate/triggers.ts';
import { set, storeWhether, when } from './commands.ts';

const LEVER = 'minecraft:lever[powered=true]';
const BUTTON = '#minecraft:buttons[powered=true]';
const POWERED = [
  LEVER,
  BUTTON,
  'minecraft:redstone_block',
  ...['redstone_lamp', 'redstone_torch', 'redstone_wall_torch'].map((name) => `minecraft:${name}[lit=true]`),
  ...['repeater', 'comparator', 'observer', 'tripwire_hook'].map((name) => `minecraft:${name}[powered=true]`),
];
/** These have a level of power. */
const GRADED = ['minecraft:redstone_wire', 'minecraft:daylight_detector'];

export function showsPower(name: string): boolean {
  return GRADED.includes(name) || POWERED.some((state) => state.split('[')[0] === name);
}

/** Commands that set a score to whether it is on. */
export function readPower(kind: Switch['kind'], pos: Vec3, isOn: string): string[] {
  const block = `block ${pos.join(' ')}`;
  if (kind !== 'redstone') return [storeWhether(isOn, `if ${block} ${kind === 'lever' ? LEVER : BUTTON}`)];
  return [
    set(isOn, 1),
    when(
      POWERED.map((state) => `unless ${block} ${state}`),
      set(isOn, 0),
    ),
    ...GRADED.map((name) => when(`if ${block} ${name} unless ${block} ${name}[power=0]`, set(isOn, 1))),
  ];
}
