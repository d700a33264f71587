// Gatehouses with ropes, railings and hangings, built facing south and then turned.
import { AIR, parseState } from '../src/core/blocks/block-state.ts';
import { cellsOf } from '../src/core/blocks/box.ts';
import { add, cellKey } from '../src/core/blocks/position.ts';
import { turnState } from '../src/core/blocks/rotate-state.ts';
import { quarterTurns, turnVector } from '../src/core/blocks/turn.ts';
import { captureGate } from '../src/core/capture/capture-gate.ts';
import { inferCapture } from '../src/core/capture/infer/infer.ts';
import { captureSchema } from '../src/core/gate/scan.ts';

export const SIGN_TEXT = {
  id: 'minecraft:sign',
  dataVersion: 4671,
  snbt: '{front_text:{messages:["Halt","\\"Who\\" goes 🏰","",""]},is_waxed:1b}',
};

/** Boxes are `[min, max, state]`, or `[pos, state]` for one block. Those of `own` are the gate's. */
function site(fixed, own, { quarters = 0, seed, type, pose, motion }) {
  const turn = quarterTurns('y', quarters);
  const place = (pos) => add(turnVector(turn, pos), [40, 64, -20]);
  const blocksIn = (boxes) =>
    boxes.flatMap((box) =>
      [...cellsOf({ min: box[0], max: box.at(-2) })].map((pos) => ({
        pos: place(pos),
        state: turnState(parseState(box.at(-1)), turn),
      })),
    );
  const byCell = (boxes) => new Map(blocksIn(boxes).map((block) => [cellKey(block.pos), block]));
  const cells = byCell([...fixed, ...own]);
  const blockAt = (x, y, z) => cells.get(cellKey([x, y, z]))?.state ?? AIR;
  const source = {
    blockAt,
    contentsAt: (...pos) => (blockAt(...pos).includes('_sign') ? SIGN_TEXT : undefined),
  };
  const facing = ['south', 'east', 'north', 'west'][quarters];
  const scan = { mode: 'flood', seeds: [place(seed)], only: ['oak_planks'] };
  const capture = (changes) =>
    captureGate(source, {
      id: 'rigged',
      name: 'Rigged',
      type,
      facing,
      motion,
      capture: captureSchema.parse({ scan, pose, attachments: true, ...changes }),
    }).gate;
  const click = () => {
    const { capture, type, facing } = inferCapture(source, place(seed));
    return captureGate(source, { id: 'clicked', name: 'Clicked', capture, type, facing }).gate;
  };
  return { source, place, capture, click, built: [...byCell(own).values()] };
}

/**
 * A lowered deck before a wall at z = -1, with a rope from each far corner up to `height`.
 * `outset` moves the ropes out beside the deck, and `recess` brings the wall forward around its hinge.
 */
export function bridge({
  length = 7,
  width = 5,
  height = 7,
  arch = Math.min(4, length - 1),
  outset = 0,
  recess = 0,
  rope = 'iron_chain[axis=z]',
  stepping = 'edges',
  railing = undefined,
  own = [],
  fixed = [],
  quarters = 0,
} = {}) {
  const [far, right, foot] = [length - 1, width - 1, railing?.includes('rail') || !railing ? 1 : 2];
  const steps = Math.max(far, height - foot);
  const line = Array.from({ length: steps + 1 }, (_, n) => [
    foot + Math.round(((height - foot) * n) / steps),
    far - Math.round((far * n) / steps),
  ]).flatMap(([y, z], n, all) =>
    stepping === 'faces' && n > 0
      ? [
          [y, all[n - 1][1]],
          [y, z],
        ]
      : [[y, z]],
  );
  const sides = [0, right].flatMap((x) => [
    ...(railing
      ? [railing.includes('rail') ? [[1, 1, 0], [1, 1, far], railing] : [[x, 1, 0], [x, 1, far], railing]]
      : []),
    ...(rope
      ? line.filter(([, z]) => z >= recess).map(([y, z]) => [[x === 0 ? -outset : x + outset, y, z], rope])
      : []),
  ]);
  return site(
    [
      [[-5, -3, -3], [right + 5, 16, recess - 1], 'stone_bricks'],
      [[0, 1, -3], [right, recess > 0 ? Math.max(arch, far) : arch, recess - 1], 'air'],
      [[-5, -3, recess], [right + 5, -2, far], 'water'],
      [[-5, -3, length], [right + 5, 0, length + 3], 'grass_block'],
      ...fixed,
    ],
    [[[0, 0, 0], [right, 0, far], 'oak_planks'], ...sides, ...own],
    { quarters, seed: [1, 0, 1], type: 'DRAWBRIDGE', pose: 'open' },
  );
}

/** A gate, 5 wide and from the row `bottom` up, in an arch at z = 0 with no slot. */
export function archway({
  own = [],
  fixed = [],
  type = 'SLIDING',
  quarters = 0,
  bottom = 0,
  state = 'oak_planks',
} = {}) {
  return site(
    [
      [[-4, -1, -8], [8, -1, 8], 'stone'],
      [[-4, 0, -1], [8, 12, 1], 'stone_bricks'],
      [[0, 0, -1], [4, 3, 1], 'air'],
      [[1, 4, -1], [3, 4, 1], 'air'],
      ...fixed,
    ],
    [[[0, bottom, 0], [4, 3, 0], state], [[1, 4, 0], [3, 4, 0], state], ...own],
    { quarters, seed: [2, 3, 0], type, pose: 'closed' },
  );
}

export const HANGINGS = [
  [[1, 2, 1], 'wall_torch[facing=south]'],
  [[2, 1, 1], 'oak_wall_sign[facing=south]'],
  [[3, 0, -1], [3, 2, -1], 'ladder[facing=north]'],
  [[3, 1, 1], 'stone_button[face=wall,facing=south]'],
];

export function hiding(gate) {
  return {
    ...gate,
    leaves: gate.leaves.map((leaf) => ({ ...leaf, motion: { ...leaf.motion, hide: true } })),
  };
}
