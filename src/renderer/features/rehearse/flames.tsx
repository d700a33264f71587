// A gate's fire. It depends only on the tick, so it scrubs like everything else.
import { useEffect, useMemo, type ReactNode } from 'react';
import { BoxGeometry, Color, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three';
import { add, scale, type Vec3 } from '../../../core/blocks/position.ts';
import { burningBlocks, MOST_BLOCKS_BURNING } from '../../../core/rehearsal/fire.ts';
import type { GateState } from '../../../core/rehearsal/state.ts';
import type { FireEffect } from '../../../core/rehearsal/weapons.ts';
import { useSceneObject } from '../../viewport/scene-parts.tsx';
import { viewport } from '../../viewport/viewport.ts';

interface BlockModel {
  /** Of a spark, from birth to death. */
  readonly colours: readonly number[];
  /** How far it climbs. Lava runs down. */
  readonly rise: number;
}

const [YELLOW, ORANGE, RED, SMOKE] = [0xffe066, 0xff9a1f, 0xe8481c, 0x55565c];
const LOOKS: Record<FireEffect, BlockModel> = {
  flames: { colours: [YELLOW, ORANGE, RED, RED, SMOKE], rise: 1.3 },
  'flames-and-smoke': { colours: [YELLOW, ORANGE, RED, SMOKE, SMOKE], rise: 2.2 },
  lava: { colours: [YELLOW, ORANGE, ORANGE, RED], rise: -0.9 },
  fireball: { colours: [0xffffff, YELLOW, ORANGE, RED, SMOKE], rise: 1.3 },
};

const SPARKS_PER_BLOCK = 12;
const LIFE_TICKS = 18;
const MATERIAL = new MeshBasicMaterial();

export function Flames({ state, tick }: { readonly state: GateState; readonly tick: number }): ReactNode {
  const sparks = useMemo(() => {
    const mesh = new InstancedMesh(new BoxGeometry(), MATERIAL, MOST_BLOCKS_BURNING * SPARKS_PER_BLOCK);
    mesh.frustumCulled = false;
    return mesh;
  }, []);
  useSceneObject(sparks);
  useEffect(() => () => void sparks.dispose(), [sparks]);
  useEffect(() => {
    const { colours, rise } = LOOKS[state.fire?.effect ?? 'flames'];
    const { front } = state.footprint;
    sparks.count = 0;
    for (const { pos } of burningBlocks(state)) {
      for (let spark = 0; spark < SPARKS_PER_BLOCK; spark++, sparks.count++) {
        const age = (tick / LIFE_TICKS + scatter(sparks.count, 0.618)) % 1;
        const face = scale(front, spark % 2 === 0 ? 0.55 : -0.55);
        const along = scale([front[2], 0, -front[0]], scatter(sparks.count, 0.755) - 0.5);
        const at = add<Vec3>(add<Vec3>(pos, face), add(along, [0, rise * (age - 0.25), 0]));
        const size = 0.2 - 0.13 * age;
        sparks.setMatrixAt(sparks.count, new Matrix4().makeScale(size, size * 2.6, size).setPosition(...at));
        sparks.setColorAt(sparks.count, new Color(colours[Math.floor(age * colours.length)]));
      }
    }
    sparks.instanceMatrix.needsUpdate = true;
    if (sparks.instanceColor) sparks.instanceColor.needsUpdate = true;
    viewport.invalidate();
  }, [sparks, state, tick]);
  return null;
}

/** Spreads whole numbers evenly between 0 and 1. */
function scatter(index: number, stride: number): number {
  return (index * stride) % 1;
}
