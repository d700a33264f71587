// How two versions of a gate differ, in words for the user.
import { count } from '../base/text.ts';
import { cellKey } from '../blocks/position.ts';
import { blockCount, type Gate } from '../gate/gate.ts';
import { placedBlocks } from '../gate/leaf.ts';
import { carriedBlocks } from '../gate/rigging.ts';

export interface Difference {
  /** "Duration ticks", "Leaf 1 degrees" */
  readonly field: string;
  readonly before: string;
  readonly after: string;
}

export function compareGates(before: Gate, after: Gate): Difference[] {
  const [old, fresh] = [fieldsOf(before), fieldsOf(after)];
  const differences = [...new Set([...old.keys(), ...fresh.keys()])]
    .filter((field) => old.get(field) !== fresh.get(field))
    .map((field) => ({ field, before: old.get(field) ?? '', after: fresh.get(field) ?? '' }));
  const bulky = Object.entries(BULKY_PARTS)
    .filter(([, partOf]) => JSON.stringify(partOf(before)) !== JSON.stringify(partOf(after)))
    .map(([field]) => ({ field, before: '', after: 'changed' }));
  return [...differences, ...compareBlocks(before, after), ...bulky];
}

/** Too long to show, so they are only said to differ. */
const BULKY_PARTS: Record<string, (gate: Gate) => unknown> = {
  'Open pose': ({ leaves }) => leaves.flatMap(({ openBlocks }) => openBlocks ?? []),
  Attachments: ({ leaves }) => leaves.flatMap(({ attachments }) => attachments ?? []),
  Ropes: ({ leaves }) => leaves.flatMap(({ ropes }) => ropes ?? []),
  'Text and patterns': ({ leaves }) =>
    leaves.flatMap(carriedBlocks).flatMap(({ contents }) => contents ?? []),
  Cues: ({ cues = [] }) => cues,
  Triggers: ({ triggers = [] }) => triggers,
  'Scan settings': ({ leaves }) => leaves.flatMap(({ capture }) => capture ?? []),
  'World edits': ({ worldEdits }) => worldEdits,
  Surroundings: ({ surroundings }) => surroundings,
};

function compareBlocks(before: Gate, after: Gate): Difference[] {
  const statesOf = ({ leaves }: Gate): Map<string, string> =>
    new Map(leaves.flatMap(placedBlocks).map(({ pos, state }) => [cellKey(pos), state]));
  const [old, fresh] = [statesOf(before), statesOf(after)];
  const changes = Object.entries({
    added: [...fresh.keys()].filter((cell) => !old.has(cell)).length,
    removed: [...old.keys()].filter((cell) => !fresh.has(cell)).length,
    changed: [...fresh].filter(([cell, state]) => (old.get(cell) ?? state) !== state).length,
  }).filter(([, amount]) => amount > 0);
  if (changes.length === 0) return [];
  const summary = changes.map(([change, amount]) => `${amount} ${change}`).join(', ');
  return [
    {
      field: 'Blocks',
      before: count(blockCount(before), 'block'),
      after: `${count(blockCount(after), 'block')} (${summary})`,
    },
  ];
}

function fieldsOf({
  leaves,
  surroundings,
  worldEdits,
  cues,
  triggers,
  source,
  place,
  timing,
  settings,
  ...rest
}: Gate): Map<string, string> {
  const fields = new Map<string, string>();
  const addAll = (prefix: string, values: object): void => {
    for (const [key, value] of Object.entries(values)) {
      const words = `${prefix}${key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}`;
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      if (value !== undefined)
        fields.set(
          words.replace(/^./, (first) => first.toUpperCase()),
          text,
        );
    }
  };
  for (const values of [rest, place, timing, settings]) addAll('', values);
  addAll('source ', source);
  leaves.forEach(({ name, anchor, motion }, index) =>
    addAll(`leaf ${index + 1} `, { name, anchor, ...motion }),
  );
  return fields;
}
