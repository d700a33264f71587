import type { ReactNode } from 'react';
import type { Vec3 } from '../../../core/blocks/position.ts';
import { useCamera, viewport } from '../../viewport/viewport.ts';

/** Holds its children just above a point of the scene. Like a name tag in the game, it shows through walls. */
export function Pin({ at, children }: { readonly at: Vec3; readonly children: ReactNode }): ReactNode {
  useCamera();
  const { x, y, isBehind } = viewport.project(at);
  return isBehind ? null : (
    <div className="pin" style={{ left: x, top: y }}>
      {children}
    </div>
  );
}
