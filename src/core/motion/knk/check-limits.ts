// What the live API refuses, and what its web form would refuse to save again.
import { count } from '../../base/text.ts';
import type { Report } from '../../findings/finding.ts';
import { areSiblings } from '../../findings/neighbours.ts';
import { blockCount, type Gate } from '../../gate/gate.ts';
import type { PlayedGate } from '../playback.ts';
import type { KnkDoor } from './door.ts';
import { knkDoorName } from './doors.ts';

const BLOCK_BUDGET = 500;

export function* checkLimits({ gate, neighbours }: PlayedGate, doors: readonly KnkDoor[]): Iterable<Report> {
  yield* names(gate, doors, neighbours);
  yield* lengths(gate, doors);
  yield* formRanges(gate, doors);
  if (blockCount(gate) > BLOCK_BUDGET) {
    const message = `The gate has ${count(blockCount(gate), 'block')}, and the server is built for about ${BLOCK_BUDGET} a gate.`;
    yield { severity: 'warning', message, key: 'blocks' };
  }
}

function* names(gate: Gate, doors: readonly KnkDoor[], neighbours: readonly Gate[]): Iterable<Report> {
  const own = doors.map(({ body }) => body.name.toLowerCase());
  const structure = gate.place.structure.trim().toLowerCase();
  if ([...own, structure || gate.name.trim().toLowerCase()].includes('here')) {
    const message = 'The server refuses the name "here", which its commands use for the nearest gate.';
    yield { severity: 'error', message, key: 'here' };
  }

  const siblings = neighbours
    .filter((other) => areSiblings(gate, other))
    .flatMap((other) => other.leaves.map((_, leaf) => knkDoorName(other, leaf).toLowerCase()));
  const repeated = own.findIndex((name, index) => siblings.includes(name) || own.indexOf(name) < index);
  if (repeated >= 0) {
    const message = `Two doors of one structure are called "${doors[repeated]!.body.name}", which the server refuses.`;
    yield { severity: 'error', message, key: 'same-name' };
  }

  const name = gate.name.trim().replace(/\s+/g, ' ');
  if (name !== gate.name) {
    yield {
      severity: 'warning',
      message: 'The name has a line break or stray spaces, which nobody can type in a command.',
      key: 'spaces',
      fixes: [{ kind: 'gate', label: 'Tidy the name', gate: { ...gate, name } }],
    };
  }
}

function* lengths(gate: Gate, doors: readonly KnkDoor[]): Iterable<Report> {
  const rows = doors.flatMap(({ snapshots, openedSnapshots }) => snapshots.concat(openedSnapshots));
  const limits: [what: string, texts: string[], limit: number][] = [
    ['name', [gate.place.structure, ...doors.map(({ body }) => body.name)], 191],
    ['pass-through condition', doors.map(({ body }) => body.passThroughConditionsJson), 2000],
    ['block name', rows.map((row) => row.materialName), 191],
    ['block state', rows.map((row) => row.blockDataJson), 1000],
  ];
  for (const [what, texts, limit] of limits) {
    const text = texts.find(({ length }) => length > limit);
    if (text === undefined) continue;
    const message = `A ${what} has ${count(text.length, 'character')}, and the server takes at most ${limit}.`;
    yield { severity: 'error', message, key: `length:${what}` };
  }
}

function* formRanges({ timing, settings }: Gate, doors: readonly KnkDoor[]): Iterable<Report> {
  const ranges: [what: string, values: number[], min: number, max: number][] = [
    ['name length', doors.map(({ body }) => body.name.length), 3, 50],
    ['duration', [timing.durationTicks], 20, 200],
    ['tick rate', [timing.tickRate], 1, 5],
    ['width', doors.map(({ body }) => body.geometryWidth), 1, 50],
    ['height', doors.map(({ body }) => body.geometryHeight), 1, 50],
    ['depth', doors.map(({ body }) => body.geometryDepth), 1, 10],
    ['health', [settings.healthMax], 1, 10_000],
  ];
  const outside = ranges.filter(([, values, min, max]) => values.some((value) => value < min || value > max));
  if (outside.length === 0) return;
  yield {
    severity: 'warning',
    message: `The server's web form may refuse to edit this gate. It expects ${outside.map(([what, , min, max]) => `a ${what} of ${min} to ${max}`).join(' and ')}.`,
    key: `form:${outside.map(([what]) => what).join()}`,
  };
}
