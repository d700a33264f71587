import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

/** Where the Knights and Kings plugin departs from the specification, which the rehearsal follows. */
const DIFFERENCES = {
  passThrough: 'opens on a right-click, for anyone with the permission. It does not read these conditions.',
  fire: 'does 2 damage a second for each burning block, for 8 seconds, and stacks. The server’s config sets that.',
  guards: 'stores guards, but does not spawn them yet.',
  movement: 'does not swap WorldGuard regions, and restarts from the far end when a moving gate is reversed.',
};

export function LiveDifference({ topic }: { readonly topic: keyof typeof DIFFERENCES }): ReactNode {
  return (
    <p className="hint live-difference">
      <TriangleAlert />
      <span>The Knights and Kings plugin {DIFFERENCES[topic]}</span>
    </p>
  );
}
