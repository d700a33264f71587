// The checks for the library's gates, against their stored surroundings and each other.
import { messageOf } from '../../core/base/errors.ts';
import { grow } from '../../core/blocks/box.ts';
import { checkGate } from '../../core/checks/check-gate.ts';
import type { GateSummary, Problem } from '../../core/library/listing.ts';
import type { Library } from './library.ts';

/** A gate this far from another's closed blocks may still swing into it. */
const NEIGHBOUR_MARGIN = 48;

/** By gate. The stamp names the revisions that were checked, its neighbours' too. */
export type ProblemCache = Map<string, { readonly stamp: string; readonly problems: readonly Problem[] }>;

export function problemsOf(library: Library, id: string, cache: ProblemCache): readonly Problem[] {
  const summary = library.summary(id);
  if (!summary) return [];
  const near = library.near({ world: summary.world, ...grow(summary.bounds, NEIGHBOUR_MARGIN) });
  const stamp = [summary, ...near].map((each) => `${each.id}@${each.revision}`).join();
  if (cache.get(id)?.stamp !== stamp) cache.set(id, { stamp, problems: check(library, id, near) });
  return cache.get(id)!.problems;
}

function check(library: Library, id: string, near: readonly GateSummary[]): Problem[] {
  try {
    return checkGate(library.gate(id), { neighbours: near.map((each) => library.gate(each.id)) })
      .filter(({ accepted }) => !accepted)
      .map(({ severity, message }) => ({ severity, message }));
  } catch (error) {
    return [{ severity: 'error', message: `It could not be checked. ${messageOf(error)}` }];
  }
}
