// A server's gates as they are now.
import { z } from 'zod';
import type { GateCondition, GateStatus } from '../rehearsal/status.ts';

export interface LiveState extends GateCondition {
  readonly isActive: boolean;
  readonly healthCurrent: number;
  readonly healthMax: number;
}

export const SYNC_LABELS = {
  'in-sync': 'In sync',
  'changed-here': 'Changed here',
  'changed-there': 'Changed on the server',
  'changed-both': 'Changed on both sides',
  unfinished: 'Upload unfinished',
  /** It bears the id of a gate in the library, which has no record of it. A plan tells whether they agree. */
  unlinked: 'Not compared yet',
  'server-only': 'Not in the library',
} as const;

export type SyncState = keyof typeof SYNC_LABELS;

/** A library gate that no entry names is not on the server. */
export interface LiveGate extends LiveState {
  /** Names it to actions and downloads. */
  readonly key: string;
  readonly serverId: number;
  /** Null unless the library has it. */
  readonly gateId: string | null;
  readonly name: string;
  readonly structure: string;
  readonly world: string | null;
  readonly status: GateStatus;
  /** Its structure sets some of this state, whatever the gate itself stores. */
  readonly isOverridden: boolean;
  readonly sync: SyncState;
}

export const GATE_COMMANDS = ['open', 'close', 'respawn'] as const;
export type GateCommand = (typeof GATE_COMMANDS)[number];

export const liveActionSchema = z.enum([...GATE_COMMANDS, 'activate', 'deactivate', 'delete']);
export type LiveAction = z.infer<typeof liveActionSchema>;
