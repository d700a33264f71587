// A finished feel in one click: timing, easing and cues that suit a kind of gate.
import { isEqual, pick } from 'es-toolkit';
import type { z } from 'zod';
import { cueSchema } from '../gate/cues.ts';
import type { Gate, GateType } from '../gate/gate.ts';
import { plays } from '../gate/targets.ts';
import { WAYS, withMove, type Move, type Way } from '../gate/timing.ts';

type CueDraft = Omit<z.input<typeof cueSchema>, 'way'>;

interface Feel extends Pick<Move, 'ticks' | 'easing'> {
  readonly cues: readonly CueDraft[];
}

export interface Preset extends Record<Way, Feel> {
  readonly label: string;
  /** The first preset that names a type is the one that a new gate of that type starts with. */
  readonly suits: readonly GateType[];
}

const sound = (name: string, at: number, pitch: number, everyTicks?: number): CueDraft => ({
  kind: 'sound',
  id: `minecraft:${name}`,
  at,
  pitch,
  ...(everyTicks && { everyTicks }),
});
const DUST: CueDraft = { kind: 'particles', id: 'minecraft:poof', at: 1 };

export const PRESETS: readonly Preset[] = [
  {
    label: 'Heavy portcullis',
    suits: ['SLIDING'],
    opening: {
      ticks: 80,
      easing: 'ease-in-out',
      cues: [sound('block.chain.step', 0, 0.7, 6), sound('block.iron_trapdoor.close', 1, 0.6)],
    },
    closing: {
      ticks: 24,
      easing: 'bounce',
      cues: [sound('block.chain.fall', 0, 0.9, 2), sound('block.anvil.land', 1, 0.5), DUST],
    },
  },
  {
    label: 'Winched bridge',
    suits: ['DRAWBRIDGE'],
    opening: {
      ticks: 80,
      easing: 'ease-in',
      cues: [sound('block.chain.step', 0, 0.8, 4), sound('entity.zombie.attack_wooden_door', 1, 0.5), DUST],
    },
    closing: {
      ticks: 120,
      easing: 'ease-in-out',
      cues: [sound('block.chain.step', 0, 0.6, 7), sound('block.wooden_door.close', 1, 0.5)],
    },
  },
  {
    label: 'Oak doors',
    suits: ['DOUBLE_DOORS'],
    opening: { ticks: 50, easing: 'ease-out', cues: [sound('block.wooden_door.open', 0, 0.5)] },
    closing: {
      ticks: 40,
      easing: 'ease-in',
      cues: [sound('block.chest.open', 0, 0.5), sound('block.wooden_door.close', 1, 0.5)],
    },
  },
  {
    label: 'Trap',
    suits: ['TRAP'],
    opening: {
      ticks: 6,
      easing: 'ease-in',
      cues: [sound('block.wooden_trapdoor.open', 0, 0.7), { ...DUST, at: 0 }],
    },
    closing: { ticks: 40, easing: 'ease-out', cues: [sound('block.piston.contract', 1, 0.6)] },
  },
  {
    label: 'Secret stone door',
    suits: ['SLIDING', 'DOUBLE_DOORS', 'TRAP'],
    opening: {
      ticks: 100,
      easing: 'linear',
      cues: [sound('block.grindstone.use', 0, 0.5, 16), { ...DUST, at: 0 }],
    },
    closing: {
      ticks: 100,
      easing: 'linear',
      cues: [sound('block.grindstone.use', 0, 0.5, 16), sound('block.stone.place', 1, 0.5)],
    },
  },
];

type Timed = Pick<Gate, 'timing' | 'cues'>;

/** Its delays and triggers stay, since they belong to its structure. */
export function withPreset<T extends Timed>(gate: T, preset: Preset): T {
  return {
    ...gate,
    timing: WAYS.reduce(
      (timing, way) => withMove(timing, way, pick(preset[way], ['ticks', 'easing'])),
      gate.timing,
    ),
    cues: WAYS.flatMap((way) => preset[way].cues.map((cue) => cueSchema.parse({ ...cue, way }))),
  };
}

export function presetOf(gate: Timed): Preset | undefined {
  const feelOf = ({ timing, cues }: Timed): unknown => [timing, cues];
  return PRESETS.find((preset) => isEqual(feelOf(withPreset(gate, preset)), feelOf(gate)));
}

/** For a new capture. Only a data pack plays a preset, so other gates keep the plain timing. */
export function withFittingPreset(gate: Gate): Gate {
  if (!plays(gate, 'easing')) return gate;
  return withPreset(
    gate,
    PRESETS.find(({ suits }) => suits.includes(gate.type))!,
  );
}
