// What a gate can be meant for, and which parts of its design each of those leaves out.
import { difference, omit } from 'es-toolkit';
import { remember } from '../base/remember.ts';
import { listOf } from '../base/text.ts';
import type { Gate, PlaybackName, TargetName } from './gate.ts';
import { perGate } from './per-gate.ts';
import { withoutRopes } from './rigging.ts';
import { moveOf, WAYS } from './timing.ts';

/** The parts of a design that not every target plays. */
export const EXTRAS = {
  easing: {
    label: 'easing',
    isUsed: ({ timing }) => WAYS.some((way) => moveOf(timing, way).easing !== 'linear'),
    without: (gate) => ({ ...gate, timing: omit(gate.timing, ['easing', 'closeEasing']) }),
  },
  closing: {
    label: 'a closing time of its own',
    isUsed: ({ timing }) => moveOf(timing, 'closing').ticks !== timing.durationTicks,
    without: (gate) => ({ ...gate, timing: omit(gate.timing, ['closeTicks']) }),
  },
  delays: {
    label: 'delays',
    isUsed: ({ timing }) => WAYS.some((way) => moveOf(timing, way).delay > 0),
    without: (gate) => ({ ...gate, timing: omit(gate.timing, ['delayTicks', 'closeDelayTicks']) }),
  },
  ropes: {
    label: 'ropes',
    isUsed: ({ leaves }) => leaves.some(({ ropes }) => ropes),
    without: withoutRopes,
  },
  cues: {
    label: 'cues',
    isUsed: ({ cues = [] }) => cues.length > 0,
    without: (gate) => omit(gate, ['cues']),
  },
  triggers: {
    label: 'triggers',
    isUsed: ({ triggers = [], autoCloseTicks }) => triggers.length > 0 || autoCloseTicks !== undefined,
    without: (gate) => omit(gate, ['triggers', 'autoCloseTicks']),
  },
} satisfies Record<string, { label: string; isUsed(gate: Gate): boolean; without(gate: Gate): Gate }>;

export type Extra = keyof typeof EXTRAS;

export interface Target {
  readonly name: TargetName;
  readonly label: string;
  readonly playback: PlaybackName;
  readonly ignores: readonly Extra[];
  /** Whether it applies a WorldGuard region as the gate opens and closes. */
  readonly swapsRegions: boolean;
}

const ALL_EXTRAS = Object.keys(EXTRAS) as Extra[];

/** The first with a playback is that playback's default. */
export const TARGETS: Readonly<Record<TargetName, Target>> = {
  datapack: { name: 'datapack', label: 'A data pack', playback: 'solid', ignores: [], swapsRegions: false },
  spec: {
    name: 'spec',
    label: 'A Gatewright server',
    playback: 'solid',
    ignores: ALL_EXTRAS,
    swapsRegions: true,
  },
  knk: { name: 'knk', label: 'Knights and Kings', playback: 'knk', ignores: ALL_EXTRAS, swapsRegions: false },
};

type Aimed = Pick<Gate, 'playback' | 'target'>;

export function targetOf(gate: Aimed, playback: PlaybackName = gate.playback): Target {
  const fitting = Object.values(TARGETS).filter((target) => target.playback === playback);
  return fitting.find(({ name }) => name === gate.target) ?? fitting[0]!;
}

export function plays(gate: Aimed, extra: Extra): boolean {
  return !targetOf(gate).ignores.includes(extra);
}

/** The same object each time, so that its frames are cached. Only a target that its playback does not imply is stored. */
export function forTarget<T extends Aimed>(gate: T, name: TargetName): T {
  if (targetOf(gate).name === name) return gate;
  const aimed = { ...omit(gate, ['target']), playback: TARGETS[name].playback };
  return (aimedCopies(gate)[name] ??=
    targetOf(aimed).name === name ? aimed : { ...aimed, target: name }) as T;
}

const aimedCopies = remember((_: Aimed): Partial<Record<TargetName, Aimed>> => ({}));

/** What a gate has and a target leaves out. */
export function ignoredExtras(gate: Gate, { ignores }: Target = targetOf(gate)): Extra[] {
  return ignores.filter((extra) => EXTRAS[extra].isUsed(gate));
}

/** "Knights and Kings ignores easing and triggers." */
export function describeIgnored({ label }: Target, extras: readonly Extra[]): string {
  return `${label} ignores ${listOf(extras.map((extra) => EXTRAS[extra].label))}.`;
}

/** For a plan. Where a target has its own words for ropes, they can be left out. */
export function ignoredNotes(gate: Gate, name: TargetName, except: readonly Extra[] = []): string[] {
  const extras = difference(ignoredExtras(gate, TARGETS[name]), except);
  return extras.length > 0 ? [describeIgnored(TARGETS[name], extras)] : [];
}

/** The gate without what its target ignores. */
export const asPlayed = perGate((gate, playback): Gate =>
  ignoredExtras(gate, targetOf(gate, playback)).reduce(
    (played: Gate, extra) => EXTRAS[extra].without(played),
    gate,
  ),
);
