import { hash } from 'node:crypto';
import { compareText } from '../../core/base/text.ts';
import { isBlocksField, type Design, type RemoteGate } from '../../core/servers/dialect.ts';
import type { Hashes, ServerSide } from '../../core/servers/sync/compare.ts';

const HASH_LENGTH = 24;

export function hashesOf(design: Design): Hashes {
  return Object.fromEntries(
    Object.entries(design).map(([field, value]) => [field, hashOf(value, isBlocksField(field))]),
  );
}

export function sideOf({ design, sharedFields, isWhole }: RemoteGate): ServerSide {
  return { hashes: hashesOf(design), sharedFields, isWhole };
}

/** Changes whenever one of the gate's own fields does. */
export function versionOf({ hashes, sharedFields }: ServerSide): string {
  return hashOf({ ...hashes, ...Object.fromEntries(sharedFields.map((field) => [field, undefined])) }, false);
}

/** @param isPlain It holds no objects, whose keys a server might reorder. */
function hashOf(value: unknown, isPlain: boolean): string {
  const text = JSON.stringify(value ?? null, isPlain || typeof value !== 'object' ? undefined : sortKeys);
  return text.length < HASH_LENGTH ? text : hash('sha256', text, 'base64').slice(0, HASH_LENGTH);
}

function sortKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)));
}
