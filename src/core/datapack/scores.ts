// A gate's whole state is scores, which the game saves with the world.
import { range } from 'es-toolkit';
import type { Gate } from '../gate/gate.ts';
import { moveOf, WAYS, type Instant, type Way } from '../gate/timing.ts';

export const OBJECTIVES = ['gatewright.tick', 'gatewright.open', 'gatewright.jammed', 'gatewright.state'];

/** The value of `open` on each way. */
export const HEADINGS: Readonly<Record<Way, number>> = { opening: 1, closing: 0 };
export const VERBS = { opening: 'open', closing: 'close' } as const;
/** The value of `wait` while a gate is not on its way. */
export const AT_REST = -1;
/** The value of `boxes` when they must be made again. */
export const STALE = -1;

export interface Scores {
  /** Ticks from closed, on the way that it is heading. */
  readonly tick: string;
  readonly open: string;
  readonly jammed: string;
  /** What `open` was when it last set off, so that it also obeys a change to that score. */
  readonly heading: string;
  /** The `instantNumber` of the frame that stands in the world. */
  readonly shown: string;
  /** How many more ticks it holds still for the rest of its structure. */
  readonly wait: string;
  /** What its automatic close will shut, or 0, and in how many ticks. */
  readonly armed: string;
  readonly stays: string;
  /** How many entities take its clicks. */
  readonly boxes: string;
}

export function scoresOf(gate: Gate): Scores {
  const released = (name: string): string => `#${gate.id} gatewright.${name}`;
  return {
    tick: released('tick'),
    open: released('open'),
    jammed: released('jammed'),
    heading: ownScore(gate, 'heading'),
    shown: ownScore(gate, 'shown'),
    wait: ownScore(gate, 'wait'),
    armed: ownScore(gate, 'armed'),
    stays: ownScore(gate, 'stays'),
    boxes: ownScore(gate, 'boxes'),
  };
}

/** No id has a dot, so these never meet another gate's. */
export function ownScore({ id }: Pick<Gate, 'id'>, name: string): string {
  return `#${id}.${name} gatewright.state`;
}

/** For working something out within one tick. */
export function scratch(name: string): string {
  return ownScore({ id: '' }, name);
}

/** Closed is 0 and open is -1 whatever the timing, so a gate at rest is still understood after that has changed. */
export function instantNumber({ way, tick }: Instant): number {
  return way === 'opening' ? tick : -1 - tick;
}

/** All that `shown` can hold. The end of one way counts as the start of the other. */
export function instantsOf({ timing }: Gate): Instant[] {
  return WAYS.flatMap((way) => range(moveOf(timing, way).ticks).map((tick) => ({ way, tick })));
}

/** The value of `tick` at an instant. */
export function ticksFromClosed({ timing }: Gate, { way, tick }: Instant): number {
  return way === 'opening' ? tick : moveOf(timing, way).ticks - tick;
}
