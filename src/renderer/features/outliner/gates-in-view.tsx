// Every gate's name over it in the 3D view, and the gates that neither the terrain nor the timeline draws.
import { pick } from 'es-toolkit';
import { useMemo, type ReactNode } from 'react';
import { remember } from '../../../core/base/remember.ts';
import { cellAt, type BlockSource } from '../../../core/blocks/block-source.ts';
import { isAir } from '../../../core/blocks/block-state.ts';
import { centreOf } from '../../../core/blocks/box.ts';
import { length, subtract, toWorld, type Vec3 } from '../../../core/blocks/position.ts';
import { frameAt } from '../../../core/frames/frame.ts';
import { closedBounds, type Gate } from '../../../core/gate/gate.ts';
import { clickOnGate } from '../../actions/open-gates.ts';
import { useNavigation } from '../../state/navigation.ts';
import { gatesAroundSelected, useGates } from '../../state/selected-gates.ts';
import { useWork, withoutCapture } from '../../state/work.ts';
import { useEditedWorld, useWorld } from '../../state/world.ts';
import { withRoom } from '../../ui/label-room.ts';
import { attempt } from '../../ui/notices.ts';
import { Blocks } from '../../viewport/scene-parts.tsx';
import { useView } from '../../viewport/view-state.ts';
import { useCamera, viewport } from '../../viewport/viewport.ts';
import { isListed } from './rows.ts';

/** In blocks from the camera. */
const LABEL_RANGE = 256;
const CELLS_SAMPLED = 8;

const topOf = remember((gate: Gate): Vec3 => {
  const bounds = closedBounds(gate);
  const [x, , z] = centreOf(bounds);
  return [x, bounds.max[1] + 1, z];
});

export function GatesInView(): ReactNode {
  const mode = useNavigation((state) => state.mode);
  const gates = useGates((work) => (isListed(work) ? [...withoutCapture(work).gates.values()] : []));
  if (mode === 'course' || mode === 'rehearse') return null;
  return (
    <>
      <Labels gates={gates} isClickable={mode === 'animate'} />
      <StillGates gates={gates} />
    </>
  );
}

/** Where they would overprint, the selected gates and then the nearest keep theirs, and the others shrink to dots. */
function Labels({
  gates,
  isClickable,
}: {
  readonly gates: readonly Gate[];
  readonly isClickable: boolean;
}): ReactNode {
  const eye = useCamera(({ position }) => position);
  const selected = useWork((work) => work.selected);
  const placed = gates
    .map((gate) => ({
      ...pick(gate, ['id', 'name']),
      ...viewport.project(topOf(gate)),
      isSelected: selected.includes(gate.id),
      distance: length(subtract(topOf(gate), eye)),
    }))
    .filter(({ isInView, distance }) => isInView && distance < LABEL_RANGE)
    .sort((a, b) => Number(b.isSelected) - Number(a.isSelected) || a.distance - b.distance);
  const named = new Set(withRoom(placed).map(({ id }) => id));
  return (
    <div className="gate-labels" aria-hidden data-clickable={isClickable || undefined}>
      {placed.map(({ id, name, x, y, isSelected }) => (
        <span
          key={id}
          className={named.has(id) ? undefined : 'dot'}
          title={name}
          data-selected={isSelected || undefined}
          style={{ left: x, top: y }}
          onClick={(event) => void attempt(() => clickOnGate(id, event))}
        >
          {named.has(id) && name}
        </span>
      ))}
    </div>
  );
}

/** With no world, those around the selected gate. In a world, a ghost of each gate that is missing there. */
function StillGates({ gates }: { readonly gates: readonly Gate[] }): ReactNode {
  const world = useEditedWorld();
  const revision = useWorld((state) => state.revision);
  const lifted = useView(({ liftedGates }) => liftedGates);
  const around = useGates((work) => (world ? [] : gatesAroundSelected(work)));
  const missing = useMemo(
    () => (world ? gates.filter((gate) => isMissing(gate, world)) : []),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- More of the world is known with each revision.
    [world, gates, revision],
  );
  return (world ? missing : around)
    .filter(({ id }) => !lifted.some((gate) => gate.id === id))
    .map((gate) => <Blocks key={gate.id} blocks={closedFrameOf(gate)} isGhost={world !== null} />);
}

const closedFrameOf = remember((gate: Gate) => frameAt(gate, 0).blocks);

function isMissing({ leaves: [leaf] }: Gate, world: BlockSource): boolean {
  const { anchor, blocks, capture } = leaf!;
  if (capture?.pose === 'open') return false;
  const stride = Math.ceil(blocks.length / CELLS_SAMPLED);
  return blocks.every(({ at }, index) => index % stride > 0 || isAir(cellAt(world, toWorld(anchor, at))));
}
