/** Places and texture coordinates are whole numbers of this many to a block, which keeps a vertex to 16 bytes. */
export const STEPS_PER_BLOCK = 1024;

/** Four vertices a quad, to be drawn as the triangles 0-1-2 and 0-2-3. */
export interface MeshData {
  /** x, y and z in the section, and the texture's layer. */
  readonly places: Int16Array;
  readonly uvs: Int16Array;
  /** Red, green and blue, with light and shade baked in, and a fourth byte that keeps vertices aligned. */
  readonly colours: Uint8Array;
}

export function quadCount(data: MeshData | null): number {
  return (data?.places.length ?? 0) / 16;
}

const FIRST_CAPACITY = 4096;

/** Growing vertex arrays that are used again for each section. */
export class QuadBuffer {
  vertices = 0;
  places = new Int16Array(FIRST_CAPACITY * 4);
  uvs = new Int16Array(FIRST_CAPACITY * 2);
  colours = new Uint8Array(FIRST_CAPACITY * 4);

  /** Makes room for a quad, and returns its first vertex. */
  add(): number {
    if (this.vertices * 4 === this.places.length) {
      this.places = doubled(this.places, new Int16Array(this.places.length * 2));
      this.uvs = doubled(this.uvs, new Int16Array(this.uvs.length * 2));
      this.colours = doubled(this.colours, new Uint8Array(this.colours.length * 2));
    }
    return (this.vertices += 4) - 4;
  }

  /** Hands over a copy of what was added, and starts again. */
  take(): MeshData | null {
    const { vertices } = this;
    this.vertices = 0;
    if (vertices === 0) return null;
    return {
      places: this.places.slice(0, vertices * 4),
      uvs: this.uvs.slice(0, vertices * 2),
      colours: this.colours.slice(0, vertices * 4),
    };
  }
}

function doubled<T extends Int16Array | Uint8Array>(old: T, larger: T): T {
  larger.set(old);
  return larger;
}
