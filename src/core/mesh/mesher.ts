// Turns blocks into quads for the viewport, with no WebGL. Start here, with one padded section: hidden faces are
// dropped, corners shaded, and like faces joined along x. terrain.ts supplies the sections. model.ts says how a
// state is drawn, by our own shapes (own-models.ts) or by the user's resource packs (pack-models.ts).
import { SECTION_SIZE } from '../blocks/chunk.ts';
import { FACE_STEPS } from '../blocks/position.ts';
import { CUT_ID } from './model-table.ts';
import { ALL_FACES, SLANTED, type BlockModel, type Quad } from './model.ts';
import { PADDED, paddedIndex } from './padded-section.ts';
import { QuadBuffer, STEPS_PER_BLOCK, type MeshData } from './quad-buffer.ts';

export interface SectionMesh {
  readonly solid: MeshData | null;
  readonly translucent: MeshData | null;
}

const AXIS_STRIDES = [1, PADDED * PADDED, PADDED];
const FACE_STRIDES = FACE_STEPS.map(([x, y, z]) => paddedIndex(x, y, z) - paddedIndex(0, 0, 0));
const ABOVE = PADDED * PADDED;

/** The sun stands in the south-east. */
const FACE_LIGHT = [0.76, 0.66, 0.88, 0.72, 1, 0.52];
const SLANTED_LIGHT = 0.92;
/** By how many of the three cells at a corner are solid. */
const CORNER_LIGHT = [1, 0.8, 0.66, 0.55];

/** A quad laid out flat for the inner loop, in one shape whatever made it. */
interface ReadyQuad extends Pick<Quad, 'culls' | 'face' | 'medium' | 'isSubmerged' | 'texture' | 'tint'> {
  readonly isTranslucent: boolean;
  readonly isShaded: boolean;
  readonly places: Int16Array;
  readonly uvs: Int16Array;
  /** For each corner, how far it lies along the two axes of its face. */
  readonly weights: Float32Array;
  readonly strideA: number;
  readonly strideB: number;
  readonly light: number;
  /** How u and v change over one block along x, where the quad can be stretched that way. */
  readonly stretch: readonly [number, number] | null;
  /** The last time that it was added: the cell, the vertex, and the shade at its corners. */
  runCell: number;
  runVertex: number;
  runShade: number;
}

export class Mesher {
  readonly #models: BlockModel[] = [];
  readonly #quads: ReadyQuad[][] = [];
  readonly #covers = new Uint8Array(2 ** 16);
  /** 1 for a block that darkens the corners beside it. */
  readonly #shades = new Uint8Array(2 ** 16);
  readonly #solid = new QuadBuffer();
  readonly #translucent = new QuadBuffer();
  /** Counts cells across sections, so that a run never carries on from an earlier section. */
  #cellsBefore = 0;

  get modelCount(): number {
    return this.#models.length;
  }

  /** The next models of the table, in the order of their ids. */
  learn(models: readonly BlockModel[]): void {
    for (const model of models) {
      const id = this.#models.push(model) - 1;
      this.#quads.push(model.quads.map(prepare));
      this.#covers[id] = model.covers;
      this.#shades[id] = Number(id === CUT_ID || (model.covers === ALL_FACES && model.quads.length > 0));
    }
  }

  mesh(ids: Uint16Array): SectionMesh {
    const covers = this.#covers;
    for (let y = 0; y < SECTION_SIZE; y++) {
      for (let z = 0; z < SECTION_SIZE; z++) {
        for (let x = 0, cell = paddedIndex(0, y, z); x < SECTION_SIZE; x++, cell++) {
          const quads = this.#quads[ids[cell]!]!;
          if (quads.length === 0) continue;
          let hidden = 0;
          for (let face = 0; face < 6; face++) {
            hidden |= ((covers[ids[cell + FACE_STRIDES[face]!]!]! >> (face ^ 1)) & 1) << face;
          }
          if (hidden === ALL_FACES) continue;
          for (const ready of quads) {
            const { culls, face, medium, isSubmerged } = ready;
            if (culls && (hidden >> face) & 1) continue;
            if (culls && medium && this.#models[ids[cell + FACE_STRIDES[face]!]!]!.medium === medium)
              continue;
            if (isSubmerged && this.#models[ids[cell + ABOVE]!]!.medium !== medium) continue;
            this.#add(ready, this.#shadeAt(ready, ids, cell), cell, x, y, z);
          }
        }
      }
    }
    this.#cellsBefore += ids.length;
    return { solid: this.#solid.take(), translucent: this.#translucent.take() };
  }

  /** Two bits for each corner of the cell's face: how many solid cells touch it. */
  #shadeAt({ isShaded, culls, face, strideA, strideB }: ReadyQuad, ids: Uint16Array, cell: number): number {
    if (!isShaded) return 0;
    const shades = this.#shades;
    const front = culls ? cell + FACE_STRIDES[face]! : cell;
    let shade = 0;
    for (let corner = 0; corner < 4; corner++) {
      const stepA = corner & 1 ? strideA : -strideA;
      const stepB = corner & 2 ? strideB : -strideB;
      const sides = shades[ids[front + stepA]!]! + shades[ids[front + stepB]!]!;
      shade |= (sides === 2 ? 3 : sides + shades[ids[front + stepA + stepB]!]!) << (corner * 2);
    }
    return shade;
  }

  #add(ready: ReadyQuad, shade: number, cell: number, x: number, y: number, z: number): void {
    const buffer = ready.isTranslucent ? this.#translucent : this.#solid;
    const isEvenAlongX = (shade & 0b00110011) === ((shade >> 2) & 0b00110011);
    const carriesOn = ready.runCell === this.#cellsBefore + cell - 1 && ready.runShade === shade;
    if (ready.stretch && isEvenAlongX && carriesOn) {
      stretchQuad(buffer, ready.runVertex, x, ready.stretch);
    } else {
      ready.runVertex = buffer.add();
      ready.runShade = shade;
      writeQuad(buffer, ready, shade, x, y, z);
    }
    ready.runCell = this.#cellsBefore + cell;
  }
}

function writeQuad(
  { places, uvs, colours }: QuadBuffer,
  ready: ReadyQuad,
  shade: number,
  x: number,
  y: number,
  z: number,
): void {
  const { texture, tint, weights } = ready;
  // Split along the diagonal that spreads a dark corner evenly.
  const lightOf = (corner: number): number => {
    const [a, b] = [weights[corner * 2]!, weights[corner * 2 + 1]!];
    const near = CORNER_LIGHT[shade & 3]! * (1 - a) + CORNER_LIGHT[(shade >> 2) & 3]! * a;
    const far = CORNER_LIGHT[(shade >> 4) & 3]! * (1 - a) + CORNER_LIGHT[shade >> 6]! * a;
    return near * (1 - b) + far * b;
  };
  const first = shade !== 0 && lightOf(0) + lightOf(2) < lightOf(1) + lightOf(3) ? 1 : 0;
  for (let step = 0; step < 4; step++) {
    const corner = (first + step) & 3;
    const vertex = ready.runVertex + step;
    const light = shade === 0 ? ready.light : ready.light * lightOf(corner);
    places[vertex * 4] = x * STEPS_PER_BLOCK + ready.places[corner * 3]!;
    places[vertex * 4 + 1] = y * STEPS_PER_BLOCK + ready.places[corner * 3 + 1]!;
    places[vertex * 4 + 2] = z * STEPS_PER_BLOCK + ready.places[corner * 3 + 2]!;
    places[vertex * 4 + 3] = texture;
    uvs[vertex * 2] = ready.uvs[corner * 2]!;
    uvs[vertex * 2 + 1] = ready.uvs[corner * 2 + 1]!;
    colours[vertex * 4] = (tint >> 16) * light;
    colours[vertex * 4 + 1] = ((tint >> 8) & 255) * light;
    colours[vertex * 4 + 2] = (tint & 255) * light;
  }
}

/** Moves the two corners that lie at `x` one block further. */
function stretchQuad(
  { places, uvs }: QuadBuffer,
  firstVertex: number,
  x: number,
  [du, dv]: readonly [number, number],
): void {
  for (let vertex = firstVertex; vertex < firstVertex + 4; vertex++) {
    if (places[vertex * 4] !== x * STEPS_PER_BLOCK) continue;
    places[vertex * 4]! += STEPS_PER_BLOCK;
    uvs[vertex * 2]! += du * STEPS_PER_BLOCK;
    uvs[vertex * 2 + 1]! += dv * STEPS_PER_BLOCK;
  }
}

function inSteps(points: readonly (readonly number[])[]): Int16Array {
  return Int16Array.from(points.flat(), (part) => Math.round(part * STEPS_PER_BLOCK));
}

function prepare(quad: Quad): ReadyQuad {
  const { corners, face, culls, medium, isSubmerged = false, texture, tint } = quad;
  const isTranslucent = quad.alpha === 'translucent';
  const [axisA = 0, axisB = 1] = [0, 1, 2].filter((axis) => FACE_STEPS[face]?.[axis] === 0);
  const within = (value: number): number => Math.min(1, Math.max(0, value));
  return {
    culls,
    face,
    medium,
    isSubmerged,
    texture,
    tint,
    isTranslucent,
    isShaded: face !== SLANTED && !quad.glows && !isTranslucent,
    places: inSteps(corners),
    uvs: inSteps(quad.uvs),
    weights: new Float32Array(corners.flatMap((corner) => [within(corner[axisA]!), within(corner[axisB]!)])),
    strideA: AXIS_STRIDES[axisA]!,
    strideB: AXIS_STRIDES[axisB]!,
    light: quad.glows ? 1 : (FACE_LIGHT[face] ?? SLANTED_LIGHT),
    stretch: face !== SLANTED && axisA === 0 ? stretchOf(quad) : null,
    runCell: -Infinity,
    runVertex: 0,
    runShade: 0,
  };
}

/** Only a quad that spans its cell along x, and its texture with it, repeats seamlessly. */
function stretchOf({ corners, uvs }: Quad): ReadyQuad['stretch'] {
  const start = corners.findIndex(([x]) => x === 0);
  const end = corners.findIndex(
    ([x, y, z]) => x === 1 && y === corners[start]?.[1] && z === corners[start][2],
  );
  if (end < 0) return null;
  const [du, dv] = [uvs[end]![0] - uvs[start]![0], uvs[end]![1] - uvs[start]![1]];
  return [du, dv].every((change) => change === 0 || Math.abs(change) === 1) ? [du, dv] : null;
}
