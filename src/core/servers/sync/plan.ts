// What an upload would do, and what it did.
import type { WorldEdit } from '../../blocks/block-state.ts';
import type { Finding } from '../../findings/finding.ts';
import type { GateType } from '../../gate/gate.ts';
import type { GateSettings } from '../../gate/settings.ts';
import type { Timing } from '../../gate/timing.ts';
import type { DialectName } from '../dialect.ts';
import type { MissingPlace, PlaceKind, Places } from '../places.ts';
import type { WorldMapping } from '../profile.ts';

export const PLAN_ACTION_LABELS = {
  create: 'Create',
  update: 'Update',
  /** The server already has this gate. Only the library's record is written. */
  link: 'Link',
  unchanged: 'Unchanged',
  conflict: 'Changed on the server',
  blocked: 'Blocked',
  /** Moving, in a siege, or left out by the user. */
  skip: 'Skip',
} as const;

export type PlanAction = keyof typeof PLAN_ACTION_LABELS;
export type MatchKind = 'id' | 'record' | 'cells' | 'name';
export type MissingValue = PlaceKind | 'worldName' | 'guardNpcTemplate';

export type PlanFinding = Pick<Finding, 'rule' | 'severity' | 'message'>;

export interface PlanRow {
  /** Empty for a file that could not be read. */
  readonly gateId: string;
  readonly name: string;
  readonly path: string | null;
  readonly action: PlanAction;
  /** Why, in a sentence. Empty where the action says it all. */
  readonly reason: string;
  /** The cells of the table, with the edits applied. Null for a row that is blocked before it is compared. */
  readonly values: RowValues | null;
  readonly missing: readonly MissingValue[];
  readonly match: {
    readonly serverId: number;
    readonly name: string;
    readonly by: MatchKind;
    /** Changes whenever the server's copy does. */
    readonly version: string;
  } | null;
  /** The fields that an update writes. */
  readonly changes: readonly string[];
  /** The fields that someone else changed. */
  readonly serverChanges: readonly string[];
  readonly activates: boolean;
  readonly findings: readonly PlanFinding[];
  /** What this server loses or ignores. */
  readonly notes: readonly string[];
  /** Changes that the live world needs too, in its coordinates. No upload makes them. */
  readonly worldEdits: readonly WorldEdit[];
}

/** What a run needs of a row that the user has seen. */
export interface ApprovedRow {
  readonly gateId: string;
  readonly action: string;
  readonly match: { readonly version: string } | null;
}

export interface RowValues extends Readonly<Record<PlaceKind, number | null>> {
  readonly type: GateType;
  readonly blockCount: number;
  readonly structure: string;
  /** The name of the save or schematic that it came from. */
  readonly source: string;
  readonly worldName: string | null;
  readonly timing: Timing;
  readonly settings: GateSettings;
}

export interface UploadPlan {
  readonly url: string;
  readonly dialect: DialectName;
  /** With those that the upload would make. */
  readonly places: Places;
  readonly missingPlaces: readonly MissingPlace[];
  /** Those of them that the upload makes. */
  readonly newPlaces: readonly MissingPlace[];
  /** Worlds that the profile does not map yet, each with a suggestion to confirm. */
  readonly unmappedWorlds: readonly WorldMapping[];
  /** About the upload as a whole. */
  readonly notes: readonly string[];
  readonly rows: readonly PlanRow[];
}

const SUCCESSES = ['created', 'updated', 'linked', 'unchanged', 'restored', 'deleted', 'downloaded'] as const;

export const OUTCOMES = [...SUCCESSES, 'conflict', 'blocked', 'skipped', 'cancelled', 'failed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface ReportRow {
  readonly gateId: string;
  readonly name: string;
  readonly path: string | null;
  readonly outcome: Outcome;
  readonly serverId: number | null;
  readonly message: string;
  readonly notes: readonly string[];
  /** Of a download: the `source.download` for the gate's file. */
  readonly download?: string;
}

/** Of an upload, a download, an undo or an action on live gates. */
export interface Report {
  readonly url: string;
  readonly dialect: DialectName;
  /** What to undo. Null if nothing can be. */
  readonly runId: number | null;
  /** About the work as a whole. */
  readonly notes: readonly string[];
  readonly rows: readonly ReportRow[];
}

export interface UploadRun {
  readonly id: number;
  readonly startedAt: string;
  /** The gates whose changes have not been undone. */
  readonly gateNames: readonly string[];
}

export interface UploadProgress {
  readonly phase: 'comparing' | 'sending' | 'downloading';
  readonly done: number;
  readonly total: number;
  /** The row that has just finished. */
  readonly row?: ReportRow;
}

export function isSent({ action }: Pick<PlanRow, 'action'>): boolean {
  return action === 'create' || action === 'update';
}

export function isSuccess({ outcome }: ReportRow): boolean {
  return (SUCCESSES as readonly Outcome[]).includes(outcome);
}
