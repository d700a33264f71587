/** Four vertices a quad, to be drawn as the triangles 0-1-2 and 0-2-3. */
export interface MeshData {
  readonly positions: Float32Array;
  /** u, v and the texture's layer. */
  readonly texels: Float32Array;
  /** Red, green and blue, with light and shade baked in, and a fourth byte that keeps vertices aligned. */
  readonly colours: Uint8Array;
}

const FIRST_CAPACITY = 4096;

/** Growing vertex arrays that are used again for each section. */
export class QuadBuffer {
  vertices = 0;
  positions = new Float32Array(FIRST_CAPACITY * 3);
  texels = new Float32Array(FIRST_CAPACITY * 3);
  colours = new Uint8Array(FIRST_CAPACITY * 4);

  /** Makes room for a quad, and returns its first vertex. */
  add(): number {
    if (this.vertices * 3 === this.positions.length) {
      this.positions = doubled(this.positions, new Float32Array(this.positions.length * 2));
      this.texels = doubled(this.texels, new Float32Array(this.texels.length * 2));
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
      positions: this.positions.slice(0, vertices * 3),
      texels: this.texels.slice(0, vertices * 3),
      colours: this.colours.slice(0, vertices * 4),
    };
  }
}

function doubled<T extends Float32Array | Uint8Array>(old: T, larger: T): T {
  larger.set(old);
  return larger;
}
