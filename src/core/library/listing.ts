// The part of the gate library that the window shares with src/main/library, which stores it. This file has what the
// library lists and is searched by. compare-gates.ts says how two versions of a gate differ.
import { z } from 'zod';
import type { PlacedBlock } from '../blocks/block-state.ts';
import type { Box } from '../blocks/box.ts';
import { GATE_TYPES, type GateType } from '../gate/gate.ts';
import type { Difference } from './compare-gates.ts';

export const gateQuerySchema = z.object({
  /** Every word must occur in the name, description, place or world. */
  search: z.string().default(''),
  type: z.enum(GATE_TYPES).optional(),
  domain: z.string().optional(),
  world: z.string().optional(),
  /** Leaves out the gates of other saves of that name. */
  worldId: z.string().optional(),
  /** Only these gates, such as those with some status on a server. */
  ids: z.array(z.string()).optional(),
  exceptIds: z.array(z.string()).optional(),
  order: z.enum(['updated', 'name', 'blocks']).default('updated'),
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(200).default(50),
});

export type GateQuery = z.input<typeof gateQuerySchema>;

export interface GateSummary {
  readonly id: string;
  readonly revision: number;
  readonly name: string;
  readonly type: GateType;
  readonly domain: string;
  readonly district: string;
  readonly structure: string;
  readonly world: string;
  readonly dimension: string;
  readonly blockCount: number;
  readonly bounds: Box;
  /** The file that Save also writes. */
  readonly filePath: string | null;
  readonly updatedAt: string;
  readonly isDeleted: boolean;
}

export interface GatePage {
  readonly gates: readonly (GateSummary & { readonly blocks: readonly PlacedBlock[] })[];
  /** How many match, on all pages. */
  readonly total: number;
  /** The values that the filters offer. */
  readonly domains: readonly string[];
  readonly worlds: readonly string[];
}

export interface Revision {
  readonly number: number;
  readonly savedAt: string;
  readonly note: string;
}

/** What importing one file would do. */
export type ImportEntry = { readonly path: string } & (
  | { readonly status: 'new' | 'same'; readonly name: string }
  | { readonly status: 'changed'; readonly name: string; readonly differences: readonly Difference[] }
  | { readonly status: 'failed'; readonly message: string }
);

/** A finding that has not been accepted. */
export interface Problem {
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export interface GateProblems {
  readonly id: string;
  readonly problems: readonly Problem[];
}

export interface BatchRowReport {
  /** Such as "row 4". */
  readonly label: string;
  readonly name: string;
  /** Of the gate in the library. A row that failed has none. */
  readonly id?: string;
  /** Why it failed, or else its warnings. */
  readonly remarks: readonly string[];
}

/** What came of capturing a list. */
export interface BatchReport {
  /** Fewer than the list has, if it was cancelled. */
  readonly rows: readonly BatchRowReport[];
  readonly rowCount: number;
  /** About the list as a whole. */
  readonly warnings: readonly string[];
}
