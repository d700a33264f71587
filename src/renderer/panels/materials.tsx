import type { ReactNode } from 'react';
import { displayName, nameOf, type BlockState } from '../../core/blocks/block-state.ts';

const MOST_LISTED = 12;

/** How many of each block there are, the commonest first. */
export function Materials({
  blocks,
}: {
  readonly blocks: readonly { readonly state: BlockState }[];
}): ReactNode {
  const groups = [...Map.groupBy(blocks, ({ state }) => nameOf(state))].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return (
    <ul aria-label="Materials">
      {groups.slice(0, MOST_LISTED).map(([name, { length }]) => (
        <li key={name} className="row" title={name}>
          <span className="grow clip">{displayName(name)}</span>
          <span className="muted">{length}</span>
        </li>
      ))}
      {groups.length > MOST_LISTED && <li className="muted">and {groups.length - MOST_LISTED} more</li>}
    </ul>
  );
}
