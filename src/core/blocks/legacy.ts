// The numeric block ids of 1.12 and older, as today's states.
import { blockState, isStateSyntax, type BlockState } from './block-state.ts';
import table from './legacy.table.json' with { type: 'json' };
import { withDefaults } from './registry.ts';

const states = new Map<number, BlockState>();

/**
 * The state for an id and its four bits of data, before anything that depends on neighbours.
 * `name` is what the file itself calls the id. An id that nothing names becomes `legacy:id_1234`, never air.
 */
export function legacyState(id: number, data: number, name?: string): BlockState {
  const isModded = name !== undefined && /^(?!minecraft:).+:/.test(name) && isStateSyntax(name);
  const row = table.ids[id];
  if (isModded || !row?.length)
    return blockState(isModded ? name.toLowerCase() : `legacy:id_${id}`, { data: String(data) });

  let state = states.get(id * 16 + data);
  if (!state) {
    // Like the game, fall back on the block's plain form where the data means nothing.
    state = withDefaults(`minecraft:${row[data] ?? row[data & 7] ?? row.find(Boolean)}`);
    states.set(id * 16 + data, state);
  }
  return state;
}
