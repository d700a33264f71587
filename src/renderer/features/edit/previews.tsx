// What a click would do, drawn where it would do it.
import { useEffect, useMemo, type ReactNode } from 'react';
import { isAir, type PlacedBlock } from '../../../core/blocks/block-state.ts';
import { boxAt, centreOf, sizeOf, type Box } from '../../../core/blocks/box.ts';
import { add, blockPos, type Vec3 } from '../../../core/blocks/position.ts';
import { withDefaults } from '../../../core/blocks/registry.ts';
import { editedCount } from '../../../core/edit/changes.ts';
import type { Clip } from '../../../core/edit/clipboard.ts';
import { closedBounds, type Gate } from '../../../core/gate/gate.ts';
import { closedBlocksOf } from '../../../core/gate/rigging.ts';
import { BLOCK_MATERIALS } from '../../viewport/block-materials.ts';
import { meshBlocks } from '../../viewport/block-meshes.ts';
import { cellShell, type ShellStyle } from '../../viewport/cell-shell.ts';
import { useModels } from '../../viewport/models.ts';
import { useBlockClick, useHover, type BlockHit } from '../../viewport/pointer.ts';
import { HIGHLIGHTS, useSceneObject } from '../../viewport/scene-parts.tsx';
import { viewport } from '../../viewport/viewport.ts';
import { blockToPlace, freeCellAt } from './block-actions.ts';
import { useEdit } from './edit-state.ts';
import { anchorFor, stampAt, turnedCopy } from './gate-edits.ts';
import { pasteAt, restingAt } from './selection-actions.ts';

/** A larger clip is shown by its outline alone. */
const MOST_GHOSTED = 100_000;
/** How much larger than its cell a shell is. */
const SHELL_SLACK = 0.008;

/** One cell's shell, stretched, so that a box of any size costs the same. */
export function BoxHighlight({ box, style }: { readonly box: Box; readonly style: ShellStyle }): ReactNode {
  const shell = useMemo(() => cellShell([[0, 0, 0]], style), [style]);
  useSceneObject(shell);
  useEffect(() => {
    shell.position.set(...centreOf(box));
    shell.scale
      .set(...sizeOf(box))
      .addScalar(SHELL_SLACK)
      .divideScalar(1 + SHELL_SLACK);
    viewport.invalidate();
  }, [shell, box]);
  return null;
}

interface GhostProps {
  readonly blocks: readonly PlacedBlock[];
  readonly box: Box;
  /** Added to both. With none, it is hidden. */
  readonly at: Vec3 | null;
}

function Ghost({ blocks, box, at }: GhostProps): ReactNode {
  const table = useModels((state) => state.table);
  const object = useMemo(() => meshBlocks(blocks, table, BLOCK_MATERIALS.preview), [blocks, table]);
  useSceneObject(object);
  useEffect(() => {
    object.visible = at !== null;
    if (at) object.position.set(...at);
    viewport.invalidate();
  }, [object, at]);
  return (
    at && <BoxHighlight box={{ min: add(box.min, at), max: add(box.max, at) }} style={HIGHLIGHTS.hover} />
  );
}

const ORIGIN = blockPos(0, 0, 0);

export function PlacePreview(): ReactNode {
  const brush = useEdit((state) => state.brush);
  const hit = useHover((state) => state.hit);
  const { pos = null, state = brush } = hit ? blockToPlace(hit) : {};
  const blocks = useMemo(() => [{ pos: ORIGIN, state: withDefaults(state) }], [state]);
  return <Ghost blocks={blocks} box={{ min: ORIGIN, max: ORIGIN }} at={pos} />;
}

export function CarriedClip({ clip }: { readonly clip: Clip }): ReactNode {
  const hit = useHover((state) => state.hit);
  const blocks = useMemo(
    () =>
      editedCount(clip.blocks) > MOST_GHOSTED
        ? []
        : [...clip.blocks.blocks()].filter(({ state }) => !isAir(state)),
    [clip],
  );
  const minFor = (on: BlockHit): Box['min'] => restingAt(freeCellAt(on), on.normal, clip.size);
  useBlockClick((on, { button }) => button === 0 && pasteAt(clip, minFor(on)));
  return <Ghost blocks={blocks} box={boxAt(ORIGIN, clip.size)} at={hit && minFor(hit)} />;
}

export function CarriedGate({
  gate,
  quarters,
}: {
  readonly gate: Gate;
  readonly quarters: number;
}): ReactNode {
  const hit = useHover((state) => state.hit);
  const copy = useMemo(() => turnedCopy(gate, quarters), [gate, quarters]);
  const blocks = useMemo(() => closedBlocksOf(copy), [copy]);
  const anchorOn = (on: BlockHit): Box['min'] => anchorFor(copy, freeCellAt(on), on.normal);
  useBlockClick((on, { button }) => button === 0 && stampAt(copy, anchorOn(on)));
  return <Ghost blocks={blocks} box={closedBounds(copy)} at={hit && anchorOn(hit)} />;
}
