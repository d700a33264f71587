// How each kind of particle looks and moves. A puff is a function of its age, so it scrubs like everything else.
import { MathUtils } from 'three';
import { add, type Vec3 } from '../../core/blocks/position.ts';
import type { ParticleFamily } from '../../core/cues/families.ts';
import type { Sprite } from './sprite-mesh.ts';

interface Look {
  readonly shape: Sprite['shape'];
  /** Each particle's is somewhere between the two. */
  readonly colours: readonly [number, number];
  /** In blocks, at birth and at death. */
  readonly sizes: readonly [number, number];
  readonly ticks: number;
  /** How many blocks it goes in its life: outward, upward, and down again by its weight. */
  readonly spread: number;
  readonly rise: number;
  readonly fall?: number;
}

export const LONGEST_LIFE_TICKS = 30;

const LOOKS: Record<ParticleFamily, Look> = {
  blast: {
    shape: 'cloud',
    colours: [0xffffff, 0x8f8f8f],
    sizes: [1.2, 2.6],
    ticks: 12,
    spread: 1.8,
    rise: 1,
  },
  dust: {
    shape: 'cloud',
    colours: [0xf4f1ea, 0xbdb7ab],
    sizes: [0.6, 1.1],
    ticks: 22,
    spread: 1.5,
    rise: 0.7,
  },
  smoke: {
    shape: 'cloud',
    colours: [0x2b2b2e, 0x66666b],
    sizes: [0.45, 1.1],
    ticks: 30,
    spread: 0.5,
    rise: 3,
  },
  flame: {
    shape: 'flame',
    colours: [0xff7a14, 0xffa726],
    sizes: [0.6, 0.2],
    ticks: 20,
    spread: 0.4,
    rise: 1.2,
  },
  soul: {
    shape: 'flame',
    colours: [0x16b8d4, 0x4fe0f0],
    sizes: [0.6, 0.2],
    ticks: 24,
    spread: 0.4,
    rise: 1.4,
  },
  embers: {
    shape: 'speck',
    colours: [0xff4d12, 0xffc233],
    sizes: [0.22, 0.1],
    ticks: 24,
    spread: 1.6,
    rise: 7,
    fall: 7,
  },
  sparks: {
    shape: 'star',
    colours: [0xffd75e, 0xffffff],
    sizes: [0.45, 0.2],
    ticks: 12,
    spread: 2.2,
    rise: 3,
    fall: 2.2,
  },
  water: {
    shape: 'speck',
    colours: [0x2f6bff, 0xa9d4ff],
    sizes: [0.2, 0.14],
    ticks: 16,
    spread: 1.2,
    rise: 6,
    fall: 6.4,
  },
  bubbles: {
    shape: 'ring',
    colours: [0x9fd0ff, 0xe6f4ff],
    sizes: [0.25, 0.4],
    ticks: 24,
    spread: 0.4,
    rise: 2,
  },
  flakes: {
    shape: 'speck',
    colours: [0xffffff, 0xb4b4b4],
    sizes: [0.14, 0.12],
    ticks: 30,
    spread: 1.2,
    rise: 1.5,
    fall: 1.8,
  },
  leaves: {
    shape: 'speck',
    colours: [0x3f9a35, 0x9fd65a],
    sizes: [0.2, 0.18],
    ticks: 30,
    spread: 1.2,
    rise: 1.5,
    fall: 1.8,
  },
  magic: {
    shape: 'star',
    colours: [0x9b3df0, 0xf0a6ff],
    sizes: [0.4, 0.2],
    ticks: 28,
    spread: 0.8,
    rise: 1.8,
  },
};

/** Just outside the block that it comes from. */
const START_RADIUS = 0.7;

/**
 * @param sources The cells that it comes from.
 * @param seed Puffs with the same one look alike.
 */
export function puff(
  family: ParticleFamily,
  sources: readonly Vec3[],
  count: number,
  age: number,
  seed: number,
): Sprite[] {
  const { shape, colours, sizes, ticks, spread, rise, fall = 0 } = LOOKS[family];
  return Array.from({ length: count }, (_, index): Sprite | null => {
    const chance = (salt: number): number => MathUtils.seededRandom((seed * 211 + index) * 8 + salt);
    const life = age / (ticks * (0.6 + 0.4 * chance(0)));
    if (life >= 1) return null;
    const angle = chance(1) * 2 * Math.PI;
    // The air slows it.
    const radius = START_RADIUS + spread * chance(2) * (1 - (1 - life) ** 3);
    const height = chance(3) + (0.5 + chance(4) / 2) * (rise - fall * life) * life;
    const source = sources[Math.floor(chance(5) * sources.length)]!;
    return {
      at: add(source, [Math.cos(angle) * radius, height, Math.sin(angle) * radius]),
      shape,
      size: MathUtils.lerp(...sizes, life),
      colours,
      blend: chance(6),
      opacity: Math.min(1, 2.2 * (1 - life)),
    };
  }).filter((sprite) => sprite !== null);
}
