// A gate's fire: sheets of flame around each burning block, under smoke. It depends only on the tick, so it scrubs.
import { once } from 'es-toolkit';
import { useEffect, useMemo, type ReactNode } from 'react';
import { CylinderGeometry, DoubleSide, InstancedMesh, Matrix4, ShaderMaterial } from 'three';
import { add, subtract, UP, type Vec3 } from '../../../core/blocks/position.ts';
import type { ParticleFamily } from '../../../core/cues/families.ts';
import { burningBlocks, MOST_BLOCKS_BURNING } from '../../../core/rehearsal/fire.ts';
import type { GateState } from '../../../core/rehearsal/state.ts';
import type { FireEffect } from '../../../core/rehearsal/weapons.ts';
import { LONGEST_LIFE_TICKS, puff } from '../../viewport/particles.ts';
import { Sprites, useSceneObject } from '../../viewport/scene-parts.tsx';
import { viewport } from '../../viewport/viewport.ts';

/** What each burning block gives off. */
const FUMES: Record<FireEffect, readonly ParticleFamily[]> = {
  flames: ['smoke'],
  'flames-and-smoke': ['smoke', 'smoke', 'smoke'],
  lava: ['smoke', 'embers', 'embers'],
  fireball: ['smoke', 'sparks'],
};
const [WIDTH, HEIGHT] = [1.08, 2];

const VERTEX_SHADER = `
  varying vec2 vUv;
  flat varying float vSeed;
  void main() {
    vUv = uv;
    vSeed = float(gl_InstanceID);
    gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
  }
`;

/** Noise drifts up through a tongue on each side, in pixels the size of a block's. */
const FRAGMENT_SHADER = `
  uniform float tick;
  varying vec2 vUv;
  flat varying float vSeed;
  float hash(vec2 p) { return fract(sin(dot(mod(p, 64.0), vec2(12.99, 78.23))) * 437.58); }
  float noise(vec2 p) {
    vec2 i = floor(p), f = smoothstep(0.0, 1.0, fract(p)), o = vec2(0.0, 1.0);
    return mix(mix(hash(i), hash(i + o.yx), f.x), mix(hash(i + o), hash(i + o.yy), f.x), f.y);
  }
  void main() {
    vec2 p = (floor(vUv * vec2(64.0, 32.0)) + 0.5) / vec2(16.0, 32.0);
    vec2 drift = vec2(p.x * 4.0 + vSeed * 7.0, p.y * 3.5 - tick * 0.22);
    float side = abs(fract(p.x) - 0.5) * 2.0;
    float heat = 0.7 * noise(drift) + 0.3 * noise(drift * 2.3) + 0.42 - 1.15 * p.y - 0.3 * side * side;
    heat -= 5.0 * max(0.0, 0.06 + 0.12 * side * side - p.y);
    if (heat < 0.12) discard;
    vec3 colour = heat < 0.24 ? vec3(0.85, 0.24, 0.05) : heat < 0.45 ? vec3(1.0, 0.5, 0.07) : heat < 0.68 ? vec3(1.0, 0.76, 0.18) : vec3(1.0, 0.95, 0.62);
    gl_FragColor = vec4(colour, 1.0);
  }
`;

const material = once(
  () =>
    new ShaderMaterial({
      uniforms: { tick: { value: 0 } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      side: DoubleSide,
    }),
);

function createSheets(): InstancedMesh {
  const radius = WIDTH / Math.SQRT2;
  const sides = new CylinderGeometry(radius, radius, HEIGHT, 4, 1, true, Math.PI / 4).translate(
    0,
    HEIGHT / 2 - 0.5,
    0,
  );
  return Object.assign(new InstancedMesh(sides, material(), MOST_BLOCKS_BURNING), { frustumCulled: false });
}

function placeSheets(sheets: InstancedMesh, cells: readonly Vec3[], tick: number): void {
  const origin = cells[0] ?? [0, 0, 0];
  sheets.position.set(...origin);
  // Each is a little wider than the last, or those of two blocks in one wall would flicker through each other.
  cells.forEach((cell, index) =>
    sheets.setMatrixAt(
      index,
      new Matrix4().makeScale(1 + index / 300, 1, 1 + index / 300).setPosition(...subtract(cell, origin)),
    ),
  );
  sheets.count = cells.length;
  sheets.instanceMatrix.needsUpdate = true;
  material().uniforms.tick!.value = tick;
  viewport.invalidate();
}

export function Flames({ state, tick }: { readonly state: GateState; readonly tick: number }): ReactNode {
  const sheets = useMemo(() => createSheets(), []);
  const cells = useMemo(() => burningBlocks(state).map(({ pos }) => pos), [state]);
  useSceneObject(sheets);
  useEffect(() => () => void sheets.dispose(), [sheets]);
  useEffect(() => placeSheets(sheets, cells, tick), [sheets, cells, tick]);
  const fumes = cells.flatMap((cell, block) =>
    FUMES[state.fire!.effect].flatMap((family, index) => {
      const clock = tick + block * 7 + index * 11;
      const seed = Math.floor(clock / LONGEST_LIFE_TICKS) * 131 + block * 3 + index;
      return puff(family, [add(cell, UP)], 1, clock % LONGEST_LIFE_TICKS, seed);
    }),
  );
  return <Sprites sprites={fumes} />;
}
