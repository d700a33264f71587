import type { GateSettings } from '../gate/settings.ts';

export const WEAPON_NAMES = [
  'sword',
  'flint-and-steel',
  'fire-aspect-1',
  'fire-aspect-2',
  'lava-bucket',
  'fire-charge',
] as const;
export type WeaponName = (typeof WEAPON_NAMES)[number];

export type FireEffect = 'flames' | 'flames-and-smoke' | 'lava' | 'fireball';

export interface FireSource {
  readonly damagePerSecond: number;
  /** Times the gate's duration. */
  readonly lasts: number;
  readonly effect: FireEffect;
}

export interface Weapon {
  readonly label: string;
  /** Whether the blow itself does damage. */
  readonly isBlade: boolean;
  readonly fire?: FireSource;
}

function fiery(
  label: string,
  isBlade: boolean,
  damagePerSecond: number,
  effect: FireEffect,
  lasts: number = 1,
): Weapon {
  return { label, isBlade, fire: { damagePerSecond, lasts, effect } };
}

export const WEAPONS: Record<WeaponName, Weapon> = {
  sword: { label: 'Sword', isBlade: true },
  'flint-and-steel': fiery('Flint & Steel', false, 0.5, 'flames'),
  'fire-aspect-1': fiery('Fire Aspect I', true, 1, 'flames'),
  'fire-aspect-2': fiery('Fire Aspect II', true, 1.5, 'flames-and-smoke'),
  'lava-bucket': fiery('Lava Bucket', false, 2, 'lava', 2),
  'fire-charge': fiery('Fire Charge', false, 1, 'fireball'),
};

export interface Burn {
  readonly damagePerSecond: number;
  readonly seconds: number;
  readonly total: number;
}

/** What one application of a fire source does to a gate. */
export function burnOf(source: FireSource, settings: GateSettings): Burn {
  const damagePerSecond = source.damagePerSecond * settings.continuousDamageMultiplier;
  const seconds = source.lasts * settings.continuousDamageDurationSeconds;
  return { damagePerSecond, seconds, total: damagePerSecond * seconds };
}
