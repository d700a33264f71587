import {
  DataArrayTexture,
  NearestFilter,
  NearestMipmapLinearFilter,
  RepeatWrapping,
  ShaderMaterial,
  Vector3,
  type ShaderMaterialParameters,
} from 'three';
import type { TextureSet } from '../../core/mesh/model.ts';
import { PATTERN_COUNT, PATTERN_GAIN } from '../../core/mesh/patterns.ts';
import { STEPS_PER_BLOCK } from '../../core/mesh/quad-buffer.ts';
import { SKY_SHADER, SKY_UNIFORMS } from './sky.ts';

/** The fog's centre, as x and z from the camera, and its radius. Far from the origin, only such differences are exact. */
export const FOG = new Vector3(0, 0, Infinity);

const shared = {
  ...SKY_UNIFORMS,
  textures: { value: new DataArrayTexture() },
  fogCircle: { value: FOG },
};

const VERTEX_SHADER = `
  attribute vec4 place, colour;
  // Sampled at the centroid, so that antialiasing never reads past a texture's edge.
  centroid varying vec3 vTexel;
  varying vec3 vColour;
  varying vec2 vFromCamera;
  void main() {
    vec4 seen = modelViewMatrix * vec4(place.xyz / float(${STEPS_PER_BLOCK}), 1.0);
    vTexel = vec3(uv / float(${STEPS_PER_BLOCK}), place.w);
    vColour = colour.rgb * (place.w < float(${PATTERN_COUNT}) ? float(${PATTERN_GAIN}) : 1.0);
    vFromCamera = (seen.xyz * mat3(viewMatrix)).xz;
    gl_Position = projectionMatrix * seen;
  }
`;

const FRAGMENT_SHADER = `
  ${SKY_SHADER}
  uniform mediump sampler2DArray textures;
  uniform vec3 fogCircle;
  uniform float strength, leastAlpha;
  centroid varying vec3 vTexel;
  varying vec3 vColour;
  varying vec2 vFromCamera;
  void main() {
    vec4 texel = texture(textures, vTexel);
    if (texel.a < leastAlpha) discard;
    float fog = clamp((distance(vFromCamera, fogCircle.xy) / fogCircle.z - 0.8) / 0.2, 0.0, 1.0);
    gl_FragColor = vec4(mix(texel.rgb * vColour, sky(), max(fog, gloom())), leastAlpha > 0.1 ? strength : texel.a * strength);
  }
`;

function blockMaterial(
  strength: number,
  leastAlpha: number,
  options: ShaderMaterialParameters = {},
): ShaderMaterial {
  const uniforms = { ...shared, strength: { value: strength }, leastAlpha: { value: leastAlpha } };
  return new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    ...options,
  });
}

export const BLOCK_MATERIALS = {
  solid: blockMaterial(1, 0.4),
  // Set back, since the water of a waterlogged block lies in the plane of that block's own faces.
  translucent: blockMaterial(1, 0.01, {
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 4,
  }),
  /** For blocks that are about to be placed. */
  preview: blockMaterial(0.7, 0.4, { transparent: true, polygonOffset: true, polygonOffsetUnits: -4 }),
  /** For onion skins. */
  ghost: blockMaterial(0.3, 0.4, { transparent: true, depthWrite: false }),
};

export function setTextures({ size, layers }: TextureSet): void {
  const data = new Uint8Array(layers.length * size * size * 4);
  layers.forEach((layer, index) => data.set(layer, index * layer.length));
  shared.textures.value.dispose();
  shared.textures.value = Object.assign(new DataArrayTexture(data, size, size, layers.length), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: NearestFilter,
    minFilter: NearestMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
