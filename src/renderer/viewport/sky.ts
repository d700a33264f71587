import { Color, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { END, NETHER } from '../../core/blocks/source-info.ts';

type Sky = readonly [zenith: number, horizon: number];

const SKIES = { dark: [0x3f5f8f, 0x9db2cc], light: [0x9cc0ea, 0xe9f0f6] } as const;
const OTHER_SKIES = new Map<string | undefined, Sky>([
  [NETHER, [0x2a0f10, 0x6b2f24]],
  [END, [0x120e1c, 0x372c4c]],
]);
/** Behind the caves lies rock, and not the sky. */
const ROCK: Sky = [0x24211f, 0x141313];
/** Underground, things fade over this many blocks beyond the point that is looked at. */
const GLOOM_DEPTH = 56;

export const SKY_UNIFORMS = {
  zenith: { value: new Color() },
  horizon: { value: new Color() },
  screenHeight: { value: 1 },
  /** 1 underground, and otherwise 0. */
  darkness: { value: 0 },
  /** From the eye to the point that it looks at. */
  focusDepth: { value: 0 },
};

/** Terrain fades into the same gradient, so that the edge of the loaded terrain is never seen. */
export const SKY_SHADER = `
  uniform vec3 zenith, horizon;
  uniform float screenHeight, darkness, focusDepth;
  vec3 sky() { return mix(horizon, zenith, gl_FragCoord.y / screenHeight); }
  float gloom() { return darkness * clamp((1.0 / gl_FragCoord.w - focusDepth) / float(${GLOOM_DEPTH}), 0.0, 1.0); }
`;

export function setSky(
  theme: keyof typeof SKIES,
  dimension: string | undefined,
  isUnderground: boolean,
): void {
  const sky = OTHER_SKIES.get(dimension) ?? (isUnderground ? ROCK : SKIES[theme]);
  const [zenith, horizon] = sky;
  SKY_UNIFORMS.darkness.value = Number(sky === ROCK);
  SKY_UNIFORMS.zenith.value.set(zenith);
  SKY_UNIFORMS.horizon.value.set(horizon);
}

export function createSky(): Mesh {
  const material = new ShaderMaterial({
    uniforms: SKY_UNIFORMS,
    vertexShader: 'void main() { gl_Position = vec4(position.xy, 1.0, 1.0); }',
    fragmentShader: `${SKY_SHADER} void main() { gl_FragColor = vec4(sky(), 1.0); }`,
    depthWrite: false,
  });
  // Drawn after the solid blocks, so that only the pixels that they leave are shaded.
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false, renderOrder: 1 });
}
