// The settings of a capture. They are the flags of the command, and the columns of a batch list.
import { InvalidArgumentError, Option } from 'commander';
import { isUndefined, omitBy, pick } from 'es-toolkit';
import type { BlockName } from '../../core/blocks/block-state.ts';
import type { BlockPos, Vec3 } from '../../core/blocks/position.ts';
import type { GateRequest } from '../../core/capture/capture-gate.ts';
import { misfitOf, SLIDE_DIRECTIONS, type MotionOverrides } from '../../core/capture/leaves.ts';
import { FACINGS, type Facing } from '../../core/gate/facing.ts';
import { MAX_REACH } from '../../core/gate/fields.ts';
import { GATE_TYPES, PLAYBACK_NAMES, type GateType, type PlaybackName } from '../../core/gate/gate.ts';
import { POSES, type Pose, type Scan } from '../../core/gate/scan.ts';
import { EASING_NAMES, MAX_DURATION_TICKS, type EasingName } from '../../core/gate/timing.ts';
import type { SettingChange } from './setting-columns.ts';
import { blockNames, integer, oneOf, position, vector } from './values.ts';

export const DIMENSION_OPTION = [
  '--dimension <name>',
  'such as nether; by default the first that the world has',
] as const;

export interface CaptureOptions {
  /** The finder's own, which only a list can give. It stands for all the settings of a fill. */
  readonly scan?: Scan;
  /** What the finder counted. */
  readonly blockCount?: number;
  readonly click?: BlockPos;
  readonly seed?: BlockPos[];
  readonly maxBlocks?: number;
  readonly maxRadius?: number;
  readonly plane?: boolean;
  readonly diagonal?: boolean;
  readonly anchor?: BlockPos;
  readonly ref1?: BlockPos;
  readonly ref2?: BlockPos;
  readonly size?: Vec3;
  readonly only?: BlockName[];
  readonly except?: BlockName[];
  readonly dimension?: string;
  readonly name?: string;
  readonly description?: string;
  /** Only a list can give these. */
  readonly settings?: readonly SettingChange[];
  readonly type?: GateType;
  readonly facing?: Facing;
  readonly pose?: Pose;
  readonly playback?: PlaybackName;
  readonly domain?: string;
  readonly district?: string;
  readonly street?: string;
  readonly structure?: string;
  readonly motion?: MotionOverrides['direction'];
  readonly travel?: number;
  readonly clip?: boolean;
  readonly hide?: boolean;
  readonly hinge?: Vec3;
  readonly axis?: Vec3;
  readonly angle?: number;
  readonly ticks?: number;
  readonly tickRate?: number;
  readonly easing?: EasingName;
  readonly closeTicks?: number;
  readonly closeEasing?: EasingName;
  readonly delay?: number;
  readonly closeDelay?: number;
}

type Setting = readonly [flags: string, help: string, parse?: (text: string, earlier: never) => unknown];

const GROUPS: Record<string, readonly Setting[]> = {
  'One click:': [['--click <x,y,z>', 'a block of the gate, from which the scan is inferred', position]],
  'Flood fill:': [
    ['--seed <x,y,z>', 'a block of the gate; may be repeated', seeds],
    ['--max-blocks <n>', 'the most blocks to take (default: 500)', integer(1)],
    ['--max-radius <n>', 'how far to go from the nearest seed (default: 20)', distance],
    ['--plane', "stay in the gate's plane"],
    ['--diagonal', 'spread across edges too, for 45° walls'],
  ],
  'Plane grid:': [
    ['--anchor <x,y,z>', 'the bottom left corner', position],
    ['--ref1 <x,y,z>', 'a point along the width', position],
    ['--ref2 <x,y,z>', 'a point along the height', position],
    ['--size <WxHxD>', 'in steps (default: up to the two points, one deep)', gridSize],
  ],
  'Blocks:': [
    ['--only <a,b>', 'take only these blocks', blockNames],
    ['--except <a,b>', 'leave these blocks out', blockNames],
    DIMENSION_OPTION,
    ['--pose <pose>', 'closed or open: how the gate stands in the source', oneOf(POSES)],
  ],
  'Gate:': [
    ['--name <name>', "(default: the file's name)"],
    ['--description <text>', 'a note that goes with it'],
    ['--type <type>', `${GATE_TYPES.join(', ')} (default: inferred)`, oneOf(GATE_TYPES)],
    ['--facing <direction>', 'such as north or south-east (default: inferred)', oneOf(FACINGS)],
    ['--playback <name>', 'solid or knk (default: solid)', oneOf(PLAYBACK_NAMES)],
  ],
  'Place:': [
    ['--domain <name>', 'the domain that it stands in'],
    ['--district <name>', 'its district'],
    ['--street <name>', 'its street'],
    ['--structure <name>', 'the structure that it is a door of'],
  ],
  'Motion:': [
    [
      '--motion <direction>',
      'VERTICAL or LATERAL, for a slide; LATERAL makes double doors slide apart',
      oneOf(SLIDE_DIRECTIONS),
    ],
    ['--travel <n>', 'how far it slides; a negative number reverses it', integer(-MAX_REACH, MAX_REACH)],
    ['--clip', 'hide blocks once they slide out of the opening'],
    ['--hide', 'hide blocks behind the wall as they slide, so that an arch needs no slot'],
    ['--hinge <x,y,z>', 'a point on the hinge, on whole or half blocks', vector],
    ['--axis <x,y,z>', 'the direction of the hinge', vector],
    ['--angle <degrees>', 'how far it swings (default: 90)', integer(-180, 180)],
    ['--ticks <n>', 'how long it takes to open (default: 60)', integer(1, MAX_DURATION_TICKS)],
    ['--easing <name>', `${EASING_NAMES.join(', ')} (default: linear)`, oneOf(EASING_NAMES)],
    [
      '--close-ticks <n>',
      'how long it takes to close (default: as it opens)',
      integer(1, MAX_DURATION_TICKS),
    ],
    ['--close-easing <name>', 'the easing of its closing (default: as it opens)', oneOf(EASING_NAMES)],
    ['--delay <n>', 'how many ticks it waits as its structure opens', integer(0, MAX_DURATION_TICKS)],
    ['--close-delay <n>', 'the same as its structure closes', integer(0, MAX_DURATION_TICKS)],
    ['--tick-rate <n>', 'move on every n-th tick (default: 1)', integer(1, MAX_DURATION_TICKS)],
  ],
};

export function captureOptions(headings: readonly string[] = Object.keys(GROUPS)): Option[] {
  return headings.flatMap((heading) =>
    GROUPS[heading]!.map(([flags, help, parse]) => {
      const option = new Option(flags, help).helpGroup(heading);
      return parse ? option.argParser(parse as (text: string) => unknown) : option;
    }),
  );
}

const METHODS = {
  click: ['click'],
  flood: ['seed', 'maxBlocks', 'maxRadius', 'plane', 'diagonal'],
  grid: ['anchor', 'ref1', 'ref2', 'size'],
} as const;

/** What is missing or contradictory in the choice of method, if anything. */
export function misuseOf(options: CaptureOptions): string | undefined {
  const { click, seed, anchor, ref1, ref2, only, except, name, type } = options;
  const used = Object.values(METHODS).flatMap((keys) => keys.find((key) => options[key]) ?? []);
  if (used.length > 1) return `Use one method: ${used.map(flagOf).join(' and ')} belong to different ones.`;
  if (click && (only ?? except)) return '--click infers the materials. Use --seed with --only or --except.';
  if (name?.trim() === '') return 'The name is blank.';
  if (click ?? seed ?? (anchor && ref1 && ref2)) return type && misfitOf(type, motionOf(options));
  return 'Say where the gate is: give --seed, or --click, or all of --anchor, --ref1 and --ref2.';
}

export function motionOf({
  motion,
  travel,
  clip,
  hide,
  hinge,
  axis,
  angle,
}: CaptureOptions): MotionOverrides {
  return { direction: motion, travel, clip, hide, hinge, axis, degrees: angle };
}

export function timingOf(options: CaptureOptions): NonNullable<GateRequest['timing']> {
  const { ticks, delay, closeDelay } = options;
  const named = pick(options, ['tickRate', 'easing', 'closeTicks', 'closeEasing']);
  return omitBy(
    { ...named, durationTicks: ticks, delayTicks: delay, closeDelayTicks: closeDelay },
    isUndefined,
  );
}

/** Defaults for one row of a list, less the settings of methods that the row does not use. */
export function defaultsFor(row: CaptureOptions, defaults: CaptureOptions): CaptureOptions {
  const unused: string[] = Object.values(METHODS).flatMap((keys) => (row[keys[0]] ? [] : keys));
  return Object.fromEntries(Object.entries(defaults).filter(([key]) => !unused.includes(key)));
}

function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

function seeds(text: string, earlier: BlockPos[] = []): BlockPos[] {
  return [...earlier, position(text)];
}

function distance(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError('Write a distance in blocks, such as 20.');
}

function gridSize(text: string): Vec3 {
  const parts = text.trim().split(/\s*[x×*,]\s*|\s+/i);
  if (parts.length < 2 || parts.length > 3)
    throw new InvalidArgumentError('Write the width, height and depth, such as 5x6x1.');
  const [width, height, depth = 1] = parts.map(integer(1, MAX_REACH));
  return [width!, height!, depth];
}
