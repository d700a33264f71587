// Placing, filling and replacing. Each gives the new edits, or throws and changes nothing.
import { cellAt, isKnown, type BlockSource } from '../blocks/block-source.ts';
import { AIR, nameOf, pathOf, propertiesOf, withProperties, type BlockState } from '../blocks/block-state.ts';
import { DIRECTION_STEPS, isDirection } from '../blocks/direction.ts';
import { add, DOWN, scale, UP, type BlockPos } from '../blocks/position.ts';
import { definitionOf, withDefaults } from '../blocks/registry.ts';
import { Overlay, type EditedBlock } from './overlay.ts';
import { reconnect, type KeepsShape } from './reconnect.ts';
import { knownStateAt, selectedCells, type Selection } from './selection.ts';

/** What is being edited. */
export interface EditSession {
  /** Without the edits. */
  readonly source: BlockSource;
  readonly edits: Overlay;
  /** Decides which properties a new block has. By default, the newest version. */
  readonly dataVersion?: number | null | undefined;
}

export interface PlaceOptions {
  /** Places the states as given, and leaves their neighbours alone. */
  readonly exact?: boolean | undefined;
}

export const SHAPE_PROPERTIES = ['north', 'east', 'south', 'west', 'up', 'shape', 'in_wall'];

/** Lays blocks over the session's edits as they are given, block entities included, and then mends the connections. */
export function applyBlocks(
  session: EditSession,
  blocks: Iterable<EditedBlock>,
  { exact = false, keepsShape = () => false }: PlaceOptions & { keepsShape?: KeepsShape } = {},
): Overlay {
  const placed = Overlay.EMPTY.with(blocks);
  const before = session.edits.over(session.source);
  function* changes(): Generator<EditedBlock> {
    for (const block of placed.blocks()) {
      const isSame = knownStateAt(before, block.pos) === block.state;
      if (!isSame || block.entity || session.edits.entityAt(session.source, block.pos)) yield block;
    }
  }
  const edits = session.edits.with(changes());
  return exact ? edits : reconnect({ source: session.source, before, edits, placed, keepsShape });
}

/** A block that only changes its state, such as a chest that is turned, keeps its contents. */
function changed(
  { source, edits }: EditSession,
  pos: BlockPos,
  old: BlockState,
  state: BlockState,
): EditedBlock {
  const isSameBlock = nameOf(old) === nameOf(state);
  return { pos, state, entity: isSameBlock ? edits.entityAt(source, pos) : undefined };
}

/** Gives each selected cell the state that `choose` makes of its own. A shape that `typed` spells out is kept. */
function paint(
  session: EditSession,
  selection: Selection,
  typed: BlockState,
  choose: (old: BlockState) => BlockState | undefined,
  options: PlaceOptions,
): Overlay {
  const view = session.edits.over(session.source);
  const choices = new Map<BlockState, BlockState | undefined>();
  function* blocks(): Generator<EditedBlock> {
    for (const pos of selectedCells(selection)) {
      const old = knownStateAt(view, pos);
      if (!choices.has(old)) choices.set(old, choose(old));
      const state = choices.get(old);
      if (state) yield changed(session, pos, old, state);
    }
  }
  const hasShape = spellsShape(typed);
  return applyBlocks(session, blocks(), { ...options, keepsShape: () => hasShape });
}

export function fill(
  session: EditSession,
  selection: Selection,
  block: BlockState,
  options: PlaceOptions = {},
): Overlay {
  const state = withDefaults(block, session.dataVersion);
  return paint(session, selection, block, () => state, options);
}

/**
 * Replaces the blocks that have the name, and every listed property, of one of `from`.
 * Properties that `to` leaves out carry over where it has them too, so stairs keep their facing.
 */
export function replace(
  session: EditSession,
  selection: Selection,
  from: readonly BlockState[],
  to: BlockState,
  options: PlaceOptions = {},
): Overlay {
  const choose = (old: BlockState): BlockState | undefined =>
    from.some(
      (pattern) => nameOf(pattern) === nameOf(old) && withProperties(old, propertiesOf(pattern)) === old,
    )
      ? inheriting(to, old, session.dataVersion)
      : undefined;
  return paint(session, selection, to, choose, options);
}

function inheriting(state: BlockState, old: BlockState, dataVersion: EditSession['dataVersion']): BlockState {
  const definition = definitionOf(nameOf(state), dataVersion) ?? {};
  const shared = Object.entries(propertiesOf(old)).filter(
    ([key, value]) => Object.hasOwn(definition, key) && definition[key]!.includes(value),
  );
  return withDefaults(
    withProperties(state, { ...Object.fromEntries(shared), ...propertiesOf(state) }),
    dataVersion,
  );
}

/** One block, as a player places it: doors, beds and tall plants come and go with their other half. Air removes. */
export function placeBlock(
  session: EditSession,
  pos: BlockPos,
  block: BlockState,
  options: PlaceOptions = {},
): Overlay {
  const view = session.edits.over(session.source);
  const state = withDefaults(block, session.dataVersion);
  const partner = otherHalf(pos, state);
  const wanted = [{ pos, state }, ...(partner ? [partner] : [])];
  const orphans = wanted.flatMap((each) => {
    const old = knownStateAt(view, each.pos);
    const half = otherHalf(each.pos, old);
    const there = half && cellAt(view, half.pos);
    return there && isKnown(there) && nameOf(there) === nameOf(old) ? [{ pos: half.pos, state: AIR }] : [];
  });
  const blocks = wanted.map((each) => changed(session, each.pos, knownStateAt(view, each.pos), each.state));
  return applyBlocks(session, [...orphans, ...blocks], { ...options, keepsShape: () => spellsShape(block) });
}

function otherHalf(pos: BlockPos, state: BlockState): EditedBlock | undefined {
  const { half, part, facing } = propertiesOf(state);
  if (half === 'lower') return { pos: add(pos, UP), state: withProperties(state, { half: 'upper' }) };
  if (half === 'upper') return { pos: add(pos, DOWN), state: withProperties(state, { half: 'lower' }) };
  if (!pathOf(state).endsWith('_bed') || !isDirection(facing)) return undefined;
  return {
    pos: add(pos, scale(DIRECTION_STEPS[facing], part === 'foot' ? 1 : -1)),
    state: withProperties(state, { part: part === 'foot' ? 'head' : 'foot' }),
  };
}

function spellsShape(state: BlockState): boolean {
  return SHAPE_PROPERTIES.some((key) => key in propertiesOf(state));
}
