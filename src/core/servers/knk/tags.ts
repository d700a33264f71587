// A structure's description says which gates its doors belong to, since the API has no field for our ids.
import { z } from 'zod';
import { readJsonText } from '../json-text.ts';

export interface KnkTag {
  readonly id: string;
  /** The name of each leaf's door. */
  readonly doors: readonly string[];
}

export interface KnkDescription {
  readonly text: string;
  readonly tags: readonly KnkTag[];
  /** The structure stood empty before a gate joined it, so it outlives that gate. */
  readonly isKept: boolean;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const TAG = new RegExp(String.raw`\r?\n?\[gatewright:([\w-]+)\](\[${QUOTED}(?:,${QUOTED})*\])?`, 'g');
const KEEP = '\n[gatewright-keep]';
/** The server trims the line break where nothing stands before it. */
const KEPT = /\n?\[gatewright-keep\]/;

export function readDescription(description: string): KnkDescription {
  const tags = [...description.matchAll(TAG)].map(([, id, doors]) => ({
    id: id!,
    doors: readJsonText(z.array(z.string()), doors) ?? [],
  }));
  const rest = description.replace(TAG, '');
  return { text: rest.replace(KEPT, ''), tags, isKept: KEPT.test(rest) };
}

export function writeDescription({ text, tags, isKept }: KnkDescription): string {
  const lines = tags.map(
    ({ id, doors }) => `[gatewright:${id}]${doors.length > 0 ? JSON.stringify(doors) : ''}`,
  );
  return [text, ...lines].filter(Boolean).join('\n') + (isKept ? KEEP : '');
}

/** A user's text, with anything that would read as a tag defused. */
export function withoutTags(text: string): string {
  return text.replaceAll('[gatewright', '[ gatewright');
}
