import type { Firing } from '../cues/firings.ts';
import type { RehearsalEvent } from './events.ts';
import { lastTick, setStage, step } from './rehearsal.ts';
import type { Scenario } from './scenario.ts';
import { copyOf, type Rehearsal } from './state.ts';

/** A scenario played to its end, which can be looked at on any tick, in any order. */
export interface Recording {
  readonly lastTick: number;
  readonly events: readonly RehearsalEvent[];
  readonly firings: readonly Firing[];
  at(tick: number): Rehearsal;
}

/** Only every so many ticks are kept. Those between are played again. */
const KEPT_EVERY = 100;

export function record(scenario: Scenario): Recording {
  const end = lastTick(scenario);
  const rehearsal = setStage(scenario);
  const kept: Rehearsal[] = [];
  while (rehearsal.tick < end) {
    step(rehearsal);
    if (rehearsal.tick % KEPT_EVERY === 0) kept.push(copyOf(rehearsal));
  }

  let latest = kept[0]!;
  return {
    lastTick: end,
    events: rehearsal.events,
    firings: rehearsal.firings,
    at(wanted) {
      const tick = Math.min(end, Math.max(0, Math.floor(wanted)));
      if (tick === latest.tick) return latest;
      const before = kept[Math.floor(tick / KEPT_EVERY)]!;
      latest = copyOf(latest.tick < tick && latest.tick > before.tick ? latest : before);
      while (latest.tick < tick) step(latest);
      return latest;
    },
  };
}
