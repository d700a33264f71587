// What a check reports. Start with `Finding` and `Report` below. The rules are in checks/ and in the playbacks.
// describe.ts and tally.ts help a rule to word a report, and neighbours.ts picks the other gates that it must
// consider.
import type { WorldEdit } from '../blocks/block-state.ts';
import type { BlockPos } from '../blocks/position.ts';
import type { Gate, TickRange } from '../gate/gate.ts';
import type { Instant } from '../gate/timing.ts';

export type Severity = 'error' | 'warning';

/** Plain data, so that findings can cross between processes. `applyFix` carries one out. */
export type Fix = {
  readonly label: string;
  /** What it is called for many gates at once, where its label has this gate's own figures. */
  readonly general?: string;
} & (
  | { readonly kind: 'gate'; readonly gate: Gate }
  /** With `gate`, the gate changes too, and that one has recorded the edits. */
  | { readonly kind: 'world'; readonly edits: readonly WorldEdit[]; readonly gate?: Gate }
  /** These two read the world, which the user may have to open first. */
  | { readonly kind: 'attach-world' | 'recapture' }
);

export interface Finding {
  readonly rule: string;
  /** Tells this finding from others of its rule, and stays the same for as long as its cause does. */
  readonly key: string;
  readonly severity: Severity;
  readonly message: string;
  /** In the source's coordinates, as frames are. */
  readonly cells: readonly BlockPos[];
  /** When it happens, from the start of the gate's move. Null where it has nothing to do with time. */
  readonly ticks: TickRange | null;
  /** Set where that move is the closing. */
  readonly way?: 'closing';
  /** Set where the ticks count from the start of its structure's sequence instead. */
  readonly isInSequence?: true;
  readonly accepted: boolean;
  /** The best first. Often there is none. */
  readonly fixes: readonly Fix[];
}

/** What a rule says, with its ticks numbered as a sweep's. The rest of a finding is filled in for it. */
export type Report = Pick<Finding, 'severity' | 'message'> &
  Partial<Pick<Finding, 'key' | 'cells' | 'ticks' | 'fixes'>> & {
    /** In place of `ticks`, for what happens on one tick of a sequence. */
    readonly inSequence?: Instant;
  };

/** Whether a finding fails a check and stops an upload. */
export function isBlocking({ severity, accepted }: Pick<Finding, 'severity' | 'accepted'>): boolean {
  return severity === 'error' && !accepted;
}

export function acceptFinding(gate: Gate, finding: Pick<Finding, 'rule' | 'key'>, note?: string): Gate {
  const { rule, key } = finding;
  const others = unacceptFinding(gate, finding).acceptedFindings;
  return { ...gate, acceptedFindings: [...others, { rule, key, ...(note && { note }) }] };
}

export function unacceptFinding(gate: Gate, { rule, key }: Pick<Finding, 'rule' | 'key'>): Gate {
  const acceptedFindings = gate.acceptedFindings.filter((each) => each.rule !== rule || each.key !== key);
  return { ...gate, acceptedFindings };
}
