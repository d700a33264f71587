// The four gatehouses. Each is drawn in columns and layers from the middle of its passage, whichever way it faces.
import { dot } from '../../src/core/blocks/position.ts';
import { FACING_STEPS, widthStep, type Facing } from '../../src/core/gate/facing.ts';
import { mix } from './chance.ts';
import { SAMPLE_LEVER } from './gates.ts';
import { MOAT, WATER_LEVEL } from './land.ts';
import { battlement, buildTower, FOOTING, slate, stone, tiles, TRIM } from './masonry.ts';
import { around, GROUND, type Paint, type Site } from './site.ts';

type Range = readonly [min: number, max: number];

/** At 45°, columns and layers are half steps, and a cell lies only where both are odd or both are even. */
class Plan {
  readonly site: Site;
  readonly #places: { x: number; z: number; column: number; layer: number }[];

  constructor(site: Site, originX: number, originZ: number, facing: Facing) {
    this.site = site;
    this.#places = Array.from(around(0, 0, 16), ([x, z]) => ({
      x: originX + x,
      z: originZ + z,
      column: dot([x, 0, z], widthStep(facing)),
      layer: dot([x, 0, z], FACING_STEPS[facing]),
    }));
  }

  /** The places up to `half` columns to either side. */
  within(half: number, [back, front]: Range): { x: number; z: number; column: number; layer: number }[] {
    return this.#places.filter(
      ({ column, layer }) => Math.abs(column) <= half && layer >= back && layer <= front,
    );
  }

  /** Heights count from the ground. */
  fill(half: number, layers: Range, [bottom, top]: Range, paint: Paint): void {
    for (const { x, z } of this.within(half, layers))
      this.site.column(x, z, GROUND + bottom, GROUND + top, paint);
  }

  /** The same block in one column on each side. */
  pair(column: number, layer: number, [bottom, top]: Range, paint: Paint): void {
    for (const place of this.within(column, [layer, layer]))
      if (Math.abs(place.column) === column)
        this.site.column(place.x, place.z, GROUND + bottom, GROUND + top, paint);
  }
}

const flagstones = mix({ polished_andesite: 2, andesite: 2, cobblestone: 1 });

export function buildGatehouses(site: Site): void {
  buildMainGate(new Plan(site, -9, 30, 'south'));
  buildEastGate(new Plan(site, 30, -8, 'east'));
  buildDiagonalGate(new Plan(site, 21, 21, 'south-east'));
  buildWestGate(new Plan(site, -30, 14, 'west'));
}

function buildMainGate(plan: Plan): void {
  buildBlock(plan, 6, [-5, 2], 14);
  for (const x of [-16, -2]) buildTower(plan.site, { x, z: 31, radius: 3, top: GROUND + 18, roof: tiles });
  plan.fill(3, [2, 2], [1, 7], TRIM);
  // Pale bars show best against a dark passage.
  plan.fill(3, [-4, 0], [1, 7], slate);
  cutPassage(plan, 2, [-5, 2], 6);
  plan.fill(2, [-5, 1], [0, 0], slate);
  hangPortcullis(plan, 2, [1, 1], 6);
  plan.fill(1, [2, 2], [9, 12], 'red_wool');
  plan.fill(0, [2, 2], [10, 11], 'yellow_wool');
  plan.fill(0, [2, 2], [7, 7], 'chiseled_stone_bricks');

  const span: Range = [3, MOAT.outer + 1];
  plan.fill(3, span, [0, 0], stone);
  plan.fill(2, span, [0, 0], flagstones);
  plan.fill(3, [6, 7], [FOOTING - GROUND, -1], stone);
  for (let layer = 5; layer <= span[1]; layer++) plan.pair(3, layer, [1, 1], 'stone_brick_slab');
  for (const layer of [5, span[1]]) {
    plan.pair(3, layer, [1, 2], 'stone_bricks');
    plan.pair(3, layer, [3, 3], 'lantern');
  }
}

function buildEastGate(plan: Plan): void {
  buildBlock(plan, 5, [-4, 2], 12);
  for (const z of [-14, -2]) buildTower(plan.site, { x: 31, z, radius: 2, top: GROUND + 15, roof: slate });
  cutPassage(plan, 2, [-4, 2], 6);
  raiseDrawbridge(plan, 2, 3);
}

function buildDiagonalGate(plan: Plan): void {
  buildBlock(plan, 9, [-10, 3], 12);
  // prettier-ignore
  for (const [x, z] of [[27, 17], [17, 27]] as const)
    buildTower(plan.site, { x, z, radius: 2, top: GROUND + 16, roof: slate });
  plan.fill(6, [-10, -9], [1, 6], TRIM);
  cutPassage(plan, 4, [-10, 3], 5);
  hangPortcullis(plan, 4, [-8, -7], 5);
  raiseDrawbridge(plan, 4, 4);
}

/** As most builders make one: nothing in it was built to move. */
function buildWestGate(plan: Plan): void {
  buildBlock(plan, 5, [-5, 2], 12);
  plan.fill(3, [-5, -5], [1, 7], TRIM);
  cutPassage(plan, 2, [-5, 2], 6);
  // A stub shows two rows of a raised portcullis.
  plan.fill(2, [1, 1], [5, 6], 'iron_bars');
  // An arch, and in it a portcullis with no slot.
  plan.fill(2, [-5, -3], [5, 6], TRIM);
  for (const [half, top] of [
    [2, 4],
    [1, 5],
    [0, 6],
  ] as const) {
    plan.fill(half, [-5, -3], [1, top], 'air');
    plan.fill(half, [-4, -4], [1, top], 'iron_bars');
  }
  lowerDrawbridge(plan, 2, 3);
  plan.site.fill(SAMPLE_LEVER, SAMPLE_LEVER, 'lever[face=wall,facing=west]');
}

/** It has rails, and chains that step from its far corners up to the wall. */
function lowerDrawbridge(plan: Plan, half: number, layer: number): void {
  const last = MOAT.outer;
  plan.fill(half, [layer, layer], [WATER_LEVEL - GROUND - 2, -1], stone);
  plan.fill(half, [layer, last], [0, 0], 'spruce_planks');
  for (let out = layer; out <= last; out++) {
    const height = last - out + 1;
    plan.pair(half, out, [0, 0], 'stripped_dark_oak_log[axis=x]');
    plan.pair(half, out, [height, height], 'chain');
    if (out > layer && out < last - 1) plan.pair(half, out, [1, 1], 'spruce_fence');
  }
}

function buildBlock(plan: Plan, half: number, layers: Range, height: number): void {
  plan.fill(half, layers, [FOOTING - GROUND, height - 1], stone);
  plan.fill(half, layers, [height, height], TRIM);
  plan.fill(half - 1, [layers[0] + 1, layers[1] - 1], [height, height], flagstones);
  for (const { x, z, column, layer } of plan.within(half, layers)) {
    if (Math.abs(column) === half || layers.includes(layer))
      battlement(
        plan.site,
        x,
        GROUND + height,
        z,
        ((layers.includes(layer) ? x + (half > 6 ? 0 : z) : layer) & 1) === 0,
      );
  }
}

function cutPassage(plan: Plan, half: number, layers: Range, height: number): void {
  plan.fill(half, layers, [0, 0], flagstones);
  plan.fill(half, layers, [1, height], 'air');
}

/** With a slot above it, as high as itself. */
function hangPortcullis(plan: Plan, half: number, layers: Range, height: number): void {
  plan.fill(half, layers, [1, height], 'iron_bars');
  plan.fill(half, layers, [height + 1, 2 * height], 'air');
}

/** Its bottom row is level with the ground, and it is as long as the moat is wide. */
function raiseDrawbridge(plan: Plan, half: number, layer: number): void {
  const rows: Range = [0, MOAT.outer - MOAT.inner - 1];
  plan.fill(half, [layer, layer], [WATER_LEVEL - GROUND - 2, -1], stone);
  plan.fill(half, [layer, layer], rows, 'spruce_planks');
  plan.pair(half, layer, rows, 'stripped_dark_oak_log');
}
