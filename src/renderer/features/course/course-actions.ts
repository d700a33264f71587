// Laying out and changing the one course that is being worked on.
import { count } from '../../../core/base/text.ts';
import { boxAround } from '../../../core/blocks/box.ts';
import { add, normalize, subtract, type BlockPos, type Vec3 } from '../../../core/blocks/position.ts';
import { identityOf } from '../../../core/blocks/world-identity.ts';
import type { Course } from '../../../core/course/course.ts';
import { generateCourse, mostGates, type Layout } from '../../../core/course/generate.ts';
import { chunksUnder, poleBlocks, standOnGround } from '../../../core/course/ground.ts';
import { laneOf } from '../../../core/course/lane.ts';
import { gateNumbers } from '../../../core/course/wording.ts';
import { editWorld, placing } from '../../state/edit-world.ts';
import { NEVER_SAVED, setSavedCopy } from '../../state/saved.ts';
import { changeWork, currentWork } from '../../state/work.ts';
import { currentWorld, editedWorld, standsIn } from '../../state/world.ts';
import { notify } from '../../ui/notices.ts';
import { inScene } from '../../viewport/in-scene.ts';
import { viewport } from '../../viewport/viewport.ts';
import { usePicked } from './course-state.ts';

/** A new course has one gate for about this many blocks. */
const USUAL_BLOCKS_PER_GATE = 12;

export function randomSeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** The first click is the start, and the second the finish. */
export async function pickEnd(block: BlockPos): Promise<void> {
  const point = add<Vec3>(block, [0.5, 1, 0.5]);
  const { start } = usePicked.getState();
  if (!start) return usePicked.setState({ start: point });
  const layout = { start, finish: point, seed: randomSeed() };
  const gates = Math.max(2, Math.round(laneOf(layout).length / USUAL_BLOCKS_PER_GATE));
  await standHere('Lay out a course', generateCourse(layout, gates));
  setSavedCopy('course', NEVER_SAVED);
  usePicked.setState({ start: null, gate: 0 });
}

/** Generates the gates afresh. */
export async function changeLayout(label: string, change: Partial<Layout>, gates?: number): Promise<void> {
  const old = currentWork().course!;
  const layout = { ...old, ...change };
  const course = generateCourse(layout, gates ?? Math.max(1, Math.min(old.gates.length, mostGates(layout))));
  if (standsIn(course, currentWorld())) await standHere(label, course);
  else changeWork(label, { course });
}

export async function standHere(label: string, level: Course): Promise<void> {
  const world = currentWorld()!;
  await world.loader.load(chunksUnder(level));
  if (currentWorld() !== world) return;
  const { course, unknown } = standOnGround(level, editedWorld()!);
  changeWork(label, {
    course: { ...course, source: { ...course.source, ...identityOf(world.info, world.dimension) } },
  });
  if (unknown.length > 0) notify('warning', `There is no known ground under ${gateNumbers(unknown)}.`);
}

export async function writePoles(): Promise<void> {
  const [world, course] = [currentWorld()!, currentWork().course!];
  await world.loader.load(chunksUnder(course));
  if (currentWorld() !== world) return;
  const { blocks, blocked } = poleBlocks(course, editedWorld()!);
  if (blocks.length > 0) {
    editWorld('Write the poles', placing(blocks));
    notify('success', `Placed ${count(blocks.length, 'block')}. Save the world to keep them.`);
  }
  if (blocked.length > 0)
    notify('warning', `A pole has no room or no known ground at ${gateNumbers(blocked)}, and is left out.`);
  else if (blocks.length === 0) notify('info', 'The poles are in the world already.');
}

/** From above and behind the start. */
export function lookAtCourse({ start, finish }: Course, glide: boolean = true): void {
  const [x, , z] = subtract(start, finish);
  viewport.rig.frame(
    boxAround([inScene(start), inScene(finish)]),
    add(normalize([x, 0, z]), [0, 1, 0]),
    glide,
    1.1,
  );
}
