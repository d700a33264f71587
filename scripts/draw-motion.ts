// Draws the pictures in docs/motion.md from real frames. Run it with `npm run script -- scripts/draw-motion.ts`.
import { writeFileSync } from 'node:fs';
import { boxAround, grow, sizeOf, type Box } from '../src/core/blocks/box.ts';
import { add, blockPos, subtract, type Vec3 } from '../src/core/blocks/position.ts';
import { turnVector } from '../src/core/blocks/turn.ts';
import { newGate, type NewGate } from '../src/core/design/edit-blocks.ts';
import { frameAt } from '../src/core/frames/frame.ts';
import { sweepOf } from '../src/core/frames/sweep.ts';
import { PLAYBACK_NAMES, type Gate, type PlaybackName } from '../src/core/gate/gate.ts';
import { placedBlocks } from '../src/core/gate/leaf.ts';
import { partOf, progressAt } from '../src/core/motion/clock.ts';
import { rotationAbout } from '../src/core/motion/rotation.ts';

/** Flattens a point onto the page: right, then down. */
type View = (point: Vec3) => Vec3;
const FROM_THE_SIDE: View = ([, y, z]) => [z, -y, 0];
const FROM_ABOVE: View = ([x, , z]) => [x, z, 0];

const WIDTH = 860;
const LABELS = 56;
const HEADING = 28;
const GAP = 14;
const COLOURS: Record<PlaybackName, string> = { solid: '#d9a441', knk: '#6fa3d8' };

function draw(name: string, view: View, ticks: readonly number[], shape: Omit<NewGate, 'id' | 'name'>): void {
  const gate = newGate({ id: name, name, anchor: blockPos(100, 64, 100), ...shape });
  const box = grow(
    boxAround(PLAYBACK_NAMES.flatMap((each) => sweepOf(gate, each).cells.map(({ pos }) => view(pos)))),
    1,
  );
  const [columns, rows] = sizeOf(box);
  const cell = Math.floor(((WIDTH - LABELS) / ticks.length - GAP) / columns);
  const left = (column: number): number => LABELS + column * (columns * cell + GAP);
  const top = (row: number): number => HEADING + row * (rows * cell + GAP);

  const parts = [
    ...ticks.map((tick, column) => `<text x="${left(column)}" y="${HEADING - 8}">tick ${tick}</text>`),
    ...PLAYBACK_NAMES.flatMap((playback, row) => [
      `<text x="10" y="${top(row) + (rows * cell) / 2}">${playback}</text>`,
      ...ticks.map(
        (tick, column) =>
          `<g transform="translate(${left(column)} ${top(row)}) scale(${cell})">${panel(gate, playback, tick, view, box)}</g>`,
      ),
    ]),
  ];
  const [width, height] = [left(ticks.length), top(PLAYBACK_NAMES.length)];
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="14">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...parts,
    '</svg>\n',
  ];
  writeFileSync(new URL(`../docs/images/${name}.svg`, import.meta.url), svg.join('\n'));
}

/** One frame, a unit to a cell, with a dot where each block's centre truly is. */
function panel(gate: Gate, playback: PlaybackName, tick: number, view: View, box: Box<Vec3>): string {
  const onPage = (points: readonly Vec3[], inset: number): string[] => [
    ...new Set(
      points.map((point) =>
        subtract(view(point), box.min)
          .slice(0, 2)
          .map((part) => Number((part + inset).toFixed(2)))
          .join(' '),
      ),
    ),
  ];
  const cells = onPage(
    frameAt(gate, tick, playback).blocks.map(({ pos }) => pos),
    0,
  );
  const dots = onPage(trueCentres(gate, tick), 0.5);
  const [columns, rows] = sizeOf(box);
  return (
    `<rect width="${columns}" height="${rows}" fill="#f1f0ec"/>` +
    `<path d="${cells.map((corner) => `M${corner}h1v1h-1z`).join('')}" fill="${COLOURS[playback]}" stroke="#fff" stroke-width=".08"/>` +
    `<path d="${dots.map((dot) => `M${dot}h0`).join('')}" stroke="#222" stroke-width=".26" stroke-linecap="round"/>`
  );
}

function trueCentres({ leaves, timing }: Gate, tick: number): Vec3[] {
  return leaves.flatMap((leaf) => {
    const { anchor, motion } = leaf;
    if (motion.kind !== 'swing') return [];
    const pivot: Vec3 = add(anchor, motion.pivot);
    const rotation = rotationAbout(motion.axis, partOf(motion.degrees, progressAt(timing, 'opening', tick)));
    return placedBlocks(leaf).map(({ pos }) => add(pivot, turnVector(rotation, subtract(pos, pivot))));
  });
}

draw('drawbridge', FROM_THE_SIDE, [0, 15, 30, 45, 60], { type: 'DRAWBRIDGE', width: 4, height: 8 });
draw('diagonal-deck', FROM_ABOVE, [0, 20, 40, 60], {
  type: 'DRAWBRIDGE',
  facing: 'south-east',
  width: 4,
  height: 8,
});
draw('double-doors', FROM_ABOVE, [0, 1, 20, 40, 60], { type: 'DOUBLE_DOORS', facing: 'north', width: 8 });
draw('diagonal-doors', FROM_ABOVE, [0, 15, 30, 60], {
  type: 'DOUBLE_DOORS',
  facing: 'south-east',
  width: 10,
});
