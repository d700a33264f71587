// Components that put things in the 3D scene for as long as they are shown.
import { useEffect, useMemo, type ReactNode } from 'react';
import type { Object3D } from 'three';
import type { PlacedBlock } from '../../core/blocks/block-state.ts';
import type { Vec3 } from '../../core/blocks/position.ts';
import { BLOCK_MATERIALS } from './block-materials.ts';
import { discard, meshBlocks } from './block-meshes.ts';
import { cellShell, type ShellStyle } from './cell-shell.ts';
import { useModels } from './models.ts';
import { createSpriteMesh, fillSpriteMesh, type Sprite } from './sprite-mesh.ts';
import { viewport } from './viewport.ts';

export const HIGHLIGHTS = {
  hover: { colour: 0xffffff, fill: 0 },
  preview: { colour: 0xffffff, fill: 0.2 },
  selection: { colour: 0xffb547, fill: 0.33 },
  sweep: { colour: 0x6db3ff, fill: 0.16 },
  warning: { colour: 0xffd84d, fill: 0.35 },
  error: { colour: 0xff4d55, fill: 0.55 },
} satisfies Record<string, ShellStyle>;

/** Memoise the object: it is freed when another takes its place. */
export function useSceneObject(object: Object3D | null): void {
  useEffect(() => {
    if (!object) return;
    viewport.scene.add(object);
    viewport.invalidate();
    return () => {
      discard(object);
      viewport.invalidate();
    };
  }, [object]);
}

export function useBlocksObject(blocks: readonly PlacedBlock[], isGhost: boolean = false): Object3D {
  const table = useModels((state) => state.table);
  const object = useMemo(
    () => meshBlocks(blocks, table, isGhost ? BLOCK_MATERIALS.ghost : undefined),
    [blocks, table, isGhost],
  );
  useSceneObject(object);
  return object;
}

export function Blocks({
  blocks,
  isGhost,
}: {
  readonly blocks: readonly PlacedBlock[];
  readonly isGhost?: boolean;
}): ReactNode {
  useBlocksObject(blocks, isGhost);
  return null;
}

export function Highlight({
  cells,
  style,
}: {
  readonly cells: readonly Vec3[];
  readonly style: ShellStyle;
}): ReactNode {
  useSceneObject(useMemo(() => (cells.length > 0 ? cellShell(cells, style) : null), [cells, style]));
  return null;
}

export function Sprites({ sprites }: { readonly sprites: readonly Sprite[] }): ReactNode {
  const mesh = useMemo(() => createSpriteMesh(), []);
  useSceneObject(mesh);
  useEffect(() => {
    fillSpriteMesh(mesh, sprites);
    viewport.invalidate();
  }, [mesh, sprites]);
  return null;
}
