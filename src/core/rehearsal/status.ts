export const GATE_STATUSES = [
  'destroyed',
  'invincible',
  'opening',
  'closing',
  'jammed',
  'open',
  'closed',
] as const;
export type GateStatus = (typeof GATE_STATUSES)[number];

export type Position = Exclude<GateStatus, 'destroyed' | 'invincible'>;

export interface GateCondition {
  readonly position: Position;
  readonly isDestroyed: boolean;
  readonly isInvincible: boolean;
  readonly isInSiege: boolean;
}

/** The one word that a gate's display shows. A siege lifts invincibility. */
export function statusShown({ position, isDestroyed, isInvincible, isInSiege }: GateCondition): GateStatus {
  if (isDestroyed) return 'destroyed';
  return isInvincible && !isInSiege ? 'invincible' : position;
}

/** A jammed gate counts: it goes on once its way is free. */
export function isMoving(position: Position): boolean {
  return position !== 'open' && position !== 'closed';
}
