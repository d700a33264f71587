// A small picture of some blocks. It is painted in 2D, so that a list of them needs no WebGL.
import { useEffect, useRef, type ReactNode } from 'react';
import type { PlacedBlock } from '../../core/blocks/block-state.ts';
import { boxAround, centreOf } from '../../core/blocks/box.ts';
import {
  add,
  cross,
  dot,
  FACE_STEPS,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../core/blocks/position.ts';
import { mix } from '../../core/mesh/colours.ts';
import { ModelTable } from '../../core/mesh/model-table.ts';
import { ownModels } from '../../core/mesh/own-models.ts';

const MOST_BLOCKS = 4000;
const MARGIN = 0.12;
const VIEWS: readonly Vec3[] = [
  [0.4, 0.35, 1],
  [1, 0.35, -0.4],
  [1, 0.35, 0.7],
  [-0.7, 0.35, 1],
  [0.4, 1.4, 1],
];

let table: ModelTable | undefined;

export function Thumbnail({
  blocks,
  size,
}: {
  readonly blocks: readonly PlacedBlock[];
  readonly size: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = size * 2;
  useEffect(() => {
    // Painting a long list at once would hold the page up.
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const context = canvas.current?.getContext('2d', { willReadFrequently: true });
      if (context) paint(context, blocks.slice(0, MOST_BLOCKS), pixels);
    });
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, [blocks, pixels]);
  return (
    <canvas
      ref={canvas}
      className="thumbnail"
      width={pixels}
      height={pixels}
      style={{ width: size, height: size }}
      aria-hidden
    />
  );
}

/** Seen from the side on which the blocks are thinnest, which is a gate's front. */
function viewOf(blocks: readonly PlacedBlock[], centre: Vec3): Vec3 {
  const thickness = (view: Vec3): number =>
    blocks.reduce((sum, { pos }) => sum + Math.abs(dot(subtract(pos, centre), view)), 0);
  return VIEWS.map(normalize).reduce((best, view) => (thickness(view) < thickness(best) ? view : best));
}

function paint(context: CanvasRenderingContext2D, blocks: readonly PlacedBlock[], pixels: number): void {
  context.clearRect(0, 0, pixels, pixels);
  if (blocks.length === 0) return;
  const looks = (table ??= new ModelTable(ownModels()));
  const centre = centreOf(boxAround(blocks.map(({ pos }) => pos)));
  const toward = viewOf(blocks, centre);
  const right = normalize(cross(UP, toward));
  const down = cross(right, toward);

  const placed = blocks
    .map(({ pos, state }) => ({ at: subtract(pos, centre), state }))
    .sort((a, b) => dot(a.at, toward) - dot(b.at, toward));
  const reach =
    Math.max(...placed.flatMap(({ at }) => [Math.abs(dot(at, right)), Math.abs(dot(at, down))])) + 0.7;
  const zoom = (pixels * (0.5 - MARGIN)) / reach;
  for (const { at, state } of placed) {
    const corner = add(at, [-0.5, -0.5, -0.5]);
    for (const { corners, face, tint } of looks.modelOf(state).quads) {
      const facing = dot(FACE_STEPS[face] ?? toward, toward);
      if (facing <= 0) continue;
      context.fillStyle = `#${mix(0, tint, 0.65 + facing * 0.35)
        .toString(16)
        .padStart(6, '0')}`;
      context.beginPath();
      for (const point of corners.map((each) => scale(add(corner, each), zoom))) {
        context.lineTo(pixels / 2 + dot(point, right), pixels / 2 + dot(point, down));
      }
      context.fill();
    }
  }
}
