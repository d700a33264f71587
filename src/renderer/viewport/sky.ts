import { Color, Mesh, PlaneGeometry, ShaderMaterial } from 'three';

const SKIES = { dark: [0x3f5f8f, 0x9db2cc], light: [0x9cc0ea, 0xe9f0f6] } as const;

export const SKY_UNIFORMS = {
  zenith: { value: new Color() },
  horizon: { value: new Color() },
  screenHeight: { value: 1 },
};

/** Terrain fades into the same gradient, so that the edge of the loaded land is never seen. */
export const SKY_SHADER = `
  uniform vec3 zenith, horizon;
  uniform float screenHeight;
  vec3 sky() { return mix(horizon, zenith, gl_FragCoord.y / screenHeight); }
`;

export function setSky(theme: keyof typeof SKIES): void {
  SKY_UNIFORMS.zenith.value.set(SKIES[theme][0]);
  SKY_UNIFORMS.horizon.value.set(SKIES[theme][1]);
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
