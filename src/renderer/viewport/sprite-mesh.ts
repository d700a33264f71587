// Small pictures of eight pixels a side that always face the camera.
import { once } from 'es-toolkit';
import {
  Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { subtract, type Vec3 } from '../../core/blocks/position.ts';

const SHAPES = ['cloud', 'flame', 'star', 'ring', 'speck'] as const;
const MOST_SPRITES = 4000;

export interface Sprite {
  readonly at: Vec3;
  readonly shape: (typeof SHAPES)[number];
  readonly size: number;
  readonly colours: readonly [number, number];
  /** From the first colour, at 0, to the second. */
  readonly blend: number;
  readonly opacity: number;
}

const VERTEX_SHADER = `
  attribute vec4 place, tint;
  attribute vec2 look;
  varying vec2 vUv;
  flat varying vec2 vLook;
  varying vec4 vTint;
  void main() {
    vUv = uv;
    vLook = look;
    vTint = tint;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(place.xyz, 1.0) + vec4(position.xy * place.w, 0.0, 0.0));
  }
`;

const FRAGMENT_SHADER = `
  varying vec2 vUv;
  flat varying vec2 vLook;
  varying vec4 vTint;
  void main() {
    vec2 p = (floor(vUv * 8.0) - 3.5) / 4.0;
    float grain = fract(sin(dot(p, vec2(12.99, 78.23)) + vLook.y * 40.0) * 437.58);
    float tongue = length(vec2(p.x * (1.7 + p.y), p.y));
    bool shapes[] = bool[](
      length(p) < 0.7 + 0.35 * grain,
      tongue < 1.0,
      min(abs(p.x), abs(p.y)) < 0.2,
      abs(length(p) - 0.8) < 0.16,
      true
    );
    int shape = int(vLook.x);
    if (!shapes[shape]) discard;
    vec3 colour = vTint.rgb * (0.92 + 0.08 * p.y + 0.08 * grain);
    if (shape == ${SHAPES.indexOf('flame')} && tongue + p.y * 0.6 < 0.45) colour += 0.4;
    gl_FragColor = vec4(colour, vTint.a);
  }
`;

const material = once(
  () =>
    new ShaderMaterial({
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      depthWrite: false,
    }),
);

export function createSpriteMesh(): Mesh<InstancedBufferGeometry> {
  const { index, attributes } = new PlaneGeometry();
  const geometry = Object.assign(new InstancedBufferGeometry(), { index, attributes, instanceCount: 0 });
  for (const [name, size] of Object.entries({ place: 4, tint: 4, look: 2 }))
    geometry.setAttribute(name, new InstancedBufferAttribute(new Float32Array(MOST_SPRITES * size), size));
  return Object.assign(new Mesh(geometry, material()), { frustumCulled: false, renderOrder: 2 });
}

export function fillSpriteMesh(
  { geometry, position }: Mesh<InstancedBufferGeometry>,
  all: readonly Sprite[],
): void {
  const sprites = all.slice(-MOST_SPRITES);
  const { place, tint, look } = geometry.attributes;
  // Far from the world's origin, only differences are exact.
  const origin = sprites[0]?.at ?? [0, 0, 0];
  position.set(...origin);
  sprites.forEach(({ at, shape, size, colours, blend, opacity }, index) => {
    const { r, g, b } = new Color(colours[0]).lerp(new Color(colours[1]), blend);
    place!.setXYZW(index, ...subtract(at, origin), size);
    tint!.setXYZW(index, r, g, b, opacity);
    look!.setXY(index, SHAPES.indexOf(shape), blend);
  });
  for (const attribute of [place!, tint!, look!]) attribute.needsUpdate = true;
  geometry.instanceCount = sprites.length;
}
