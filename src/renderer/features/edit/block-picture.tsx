// One block with its textures, as the view draws it. It is painted in 2D, so that a palette needs no WebGL.
import { useEffect, useRef, type ReactNode } from 'react';
import type { BlockState } from '../../../core/blocks/block-state.ts';
import { withDefaults } from '../../../core/blocks/registry.ts';
import { blockIcon } from '../../../core/mesh/block-icon.ts';
import { useModels } from '../../viewport/models.ts';

export function BlockPicture({
  state,
  size,
}: {
  readonly state: BlockState;
  readonly size: number;
}): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { table, textures } = useModels();
  const pixels = size * 2;
  useEffect(() => {
    const icon = blockIcon(table.modelOf(withDefaults(state)), textures, pixels);
    canvas.current
      ?.getContext('2d', { willReadFrequently: true })
      ?.putImageData(new ImageData(icon, pixels), 0, 0);
  }, [state, table, textures, pixels]);
  return (
    <canvas
      ref={canvas}
      width={pixels}
      height={pixels}
      style={{ width: size, height: size, flex: 'none' }}
      aria-hidden
    />
  );
}
