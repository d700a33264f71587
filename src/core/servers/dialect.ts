// What every kind of gate server has in common, with no network code. A `Dialect` turns a gate into the
// `Design` that its server stores, and back: spec/ and knk/ hold one each, and sync/ compares designs.
// profile.ts describes a server as the user set it up, and live.ts the state of its gates.
import { sumBy } from 'es-toolkit';
import { isAir, isStateSyntax, parseState, type BlockState } from '../blocks/block-state.ts';
import { add, cellKey, compareCells, type Offset, type Vec3 } from '../blocks/position.ts';
import type { Gate } from '../gate/gate.ts';
import type { LeafBlock } from '../gate/leaf.ts';
import type { LiveState } from './live.ts';
import type { PlaceKind, Places } from './places.ts';

export const DIALECT_NAMES = ['spec', 'knk'] as const;
export type DialectName = (typeof DIALECT_NAMES)[number];

/**
 * All that a server stores of a gate, except its live state, as plain JSON by field.
 * Each dialect adds its own fields. Shared code reads only these, and sees the rest through their hashes.
 */
export type Design = Readonly<Partial<Record<`${PlaceKind}Id` | 'guardNpcTemplateId', number | null>>>;

/** A block relative to the anchor. A design lists them in their sort order, and has null for none. */
export type DesignBlock = readonly [x: number, y: number, z: number, state: string, ...rest: unknown[]];

export function isBlocksField(field: string): boolean {
  return /(^|\.)(blocks|openBlocks)$/.test(field);
}

/** Where a gate goes. What is undefined stays as the server has it. */
export interface Destination extends Readonly<Partial<Record<PlaceKind | 'npcTemplate', number>>> {
  readonly world?: string;
}

export interface RemoteRef {
  /** Of the gate, or of the `knk` structure. */
  readonly id: number;
  /** When it was made. A database that is started afresh hands out the same ids again. */
  readonly stamp: string;
  /** On `knk`, the door of each leaf. */
  readonly doors: readonly (number | null)[];
}

/** A gate on a server. In a listing, its design has no blocks. */
export interface RemoteGate<D extends Design = Design> {
  readonly ref: RemoteRef;
  /** The gate id that an upload left on it. */
  readonly tag: string | null;
  readonly name: string;
  readonly structure: string;
  readonly world: string | null;
  /** Its blocks lie within `reach` of this on each axis. */
  readonly anchor: Vec3 | null;
  readonly reach: number;
  /** How far it slides, where the server says. */
  readonly travel?: number;
  readonly design: D;
  readonly sharedFields: readonly string[];
  /** Every door is there and has blocks. */
  readonly isWhole: boolean;
  /** As the gate itself stores it. */
  readonly live: LiveState;
  /** What its structure puts in place of that, and players see. */
  readonly overrides?: Partial<LiveState>;
}

/** Enough to find a gate again. */
export type KnownGate = Pick<RemoteGate, 'ref' | 'tag'>;

export interface Download {
  readonly gate: Gate;
  readonly notes: readonly string[];
}

export interface Dialect<D extends Design = Design> {
  readonly name: DialectName;
  readonly label: string;
  /** The places that its gates have. */
  readonly placeKinds: readonly PlaceKind[];
  /** What a new gate cannot do without. */
  readonly requires: readonly (PlaceKind | 'worldName')[];
  readonly createsPlaces: boolean;
  readonly hasNpcTemplates: boolean;
  /** Whether it lists clans, users and sieges. */
  readonly hasCommunity: boolean;
  /** Whether the profile says which release blocks are spelled for. Otherwise `design` spells them. */
  readonly takesGameVersion: boolean;
  /** The field that holds nothing but our mark on the gate, if there is one. */
  readonly tagField?: string;
  /** The field that names the gate's structure, where several gates can share one. */
  readonly structureField?: string;
  /** By field, what to tell the user when a server does not keep it. */
  readonly droppedNotes: Readonly<Record<string, string>>;
  /** The fields that an earlier release did not send, as its gates have them now. */
  readonly laterDefaults?: D;
  /** What to know before anything is sent. */
  readonly caution?: string;
  /** What is left to do once a gate has been written. */
  readonly advice?: string;
  design(this: void, gate: Gate, destination: Destination): D;
  gateOf(this: void, design: D, id: string, places: Places): Download;
  /** What the server loses or ignores. */
  readonly notes: (gate: Gate) => string[];
  /** Whether a field takes part in where the blocks are and how they move. */
  readonly isShape: (field: string) => boolean;
  /** Whether a field is written outside a transaction, so that an interruption may leave any part of it. */
  readonly isAppended: (field: string) => boolean;
  /** Gates with the same lane are written one at a time. */
  readonly laneOf: (gate: Gate) => string;
}

export function remoteKey({ id, doors }: RemoteRef): string {
  return [id, ...doors].join('/');
}

export function isSameRemote(a: RemoteRef, b: RemoteRef): boolean {
  const sharesDoor = a.doors.some((door) => door !== null && b.doors.includes(door));
  return a.id === b.id && a.stamp === b.stamp && (a.doors.length === 0 || sharesDoor);
}

const SCAN_SIZES = ['geometryWidth', 'geometryHeight', 'geometryDepth', 'scanMaxRadius'] as const;

/** How far from its anchor a scan with these settings may have found blocks. */
export function reachOf(scan: Partial<Record<(typeof SCAN_SIZES)[number], number>>): number {
  return sumBy(SCAN_SIZES, (key) => Number(scan[key]) || 0);
}

export function isReadableState(text: string): boolean {
  return isStateSyntax(text.trim());
}

/** Stored rows as a leaf's blocks: without air, and with the last of several in one cell. */
export function storedBlocks(
  rows: readonly DesignBlock[],
  fallback: BlockState,
  shift: Vec3 = [0, 0, 0],
): LeafBlock[] {
  const cells = new Map<string, LeafBlock>();
  const states = new Map<string, BlockState>();
  for (const [x, y, z, text] of rows) {
    if (!states.has(text)) states.set(text, isReadableState(text) ? parseState(text) : fallback);
    const block = { at: add(shift, [x, y, z]) as Offset, state: states.get(text)! };
    if (!isAir(block.state)) cells.set(cellKey(block.at), block);
  }
  return [...cells.values()].sort((a, b) => compareCells(a.at, b.at));
}
