// What every kind of server has in common.
import { isAir, isStateSyntax, parseState, type BlockState } from '../blocks/block-state.ts';
import { add, cellKey, compareCells, type Offset, type Vec3 } from '../blocks/position.ts';
import type { Gate, PlaybackName } from '../gate/gate.ts';
import type { LeafBlock } from '../gate/leaf.ts';
import type { LiveState } from './live.ts';
import type { PlaceKind, Places } from './places.ts';

export const DIALECT_NAMES = ['spec', 'knk'] as const;
export type DialectName = (typeof DIALECT_NAMES)[number];

/**
 * All that a server stores of a gate, except its live state, as plain JSON by field.
 * Comparing, writing, verifying and undoing all work on this, whatever the dialect.
 */
export type Design = Readonly<Record<string, unknown>>;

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
export interface RemoteGate {
  readonly ref: RemoteRef;
  /** The gate id that an upload left on it. */
  readonly tag: string | null;
  readonly name: string;
  readonly structure: string;
  readonly world: string | null;
  /** Its blocks lie within `reach` of this on each axis. */
  readonly anchor: Vec3 | null;
  readonly reach: number;
  readonly design: Design;
  readonly sharedFields: readonly string[];
  /** Every door is there and has blocks. */
  readonly isWhole: boolean;
  readonly live: LiveState;
}

/** Enough to find a gate again. */
export type KnownGate = Pick<RemoteGate, 'ref' | 'tag'>;

export interface Download {
  readonly gate: Gate;
  readonly notes: readonly string[];
}

export interface Dialect {
  readonly name: DialectName;
  readonly playback: PlaybackName;
  /** What a new gate cannot do without. */
  readonly requires: readonly (PlaceKind | 'worldName')[];
  readonly design: (gate: Gate, destination: Destination) => Design;
  /** What the server loses or ignores. */
  readonly notes: (gate: Gate) => string[];
  /** Whether a field takes part in where the blocks are and how they move. */
  readonly isShape: (field: string) => boolean;
  /** Gates with the same lane are written one at a time. */
  readonly laneOf: (gate: Gate) => string;
  readonly gateOf: (design: Design, id: string, places: Places) => Download;
}

export function remoteKey({ id, doors }: RemoteRef): string {
  return [id, ...doors].join('/');
}

export function isSameRemote(a: RemoteRef, b: RemoteRef): boolean {
  const sharesDoor = a.doors.some((door) => door !== null && b.doors.includes(door));
  return a.id === b.id && a.stamp === b.stamp && (a.doors.length === 0 || sharesDoor);
}

/** How far from its anchor a scan with these settings may have found blocks. */
export function reachOf(entity: Design): number {
  const sizes = ['geometryWidth', 'geometryHeight', 'geometryDepth', 'scanMaxRadius'];
  return sizes.reduce((sum, key) => sum + (Number(entity[key]) || 0), 0);
}

export function pick<T extends object, Key extends keyof T>(values: T, keys: readonly Key[]): Pick<T, Key> {
  const present = keys.filter((key) => values[key] !== undefined);
  return Object.fromEntries(present.map((key) => [key, values[key]])) as Pick<T, Key>;
}

export function omit(values: Design, isLeftOut: (key: string, value: unknown) => boolean): Design {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => !isLeftOut(key, value)));
}

/** A design with nothing undefined in it, as it would come back from JSON. */
export function defined(values: Design): Design {
  return omit(values, (_, value) => value === undefined);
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
