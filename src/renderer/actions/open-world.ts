// Opening a world or schematic, and putting the camera somewhere worth looking at.
import { pick } from 'es-toolkit';
import { ChunkStore } from '../../core/blocks/chunk-store.ts';
import { add } from '../../core/blocks/position.ts';
import { NETHER, OVERWORLD, type SourceInfo } from '../../core/blocks/source-info.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { FIRST_EYE, firstView } from '../../core/mesh/first-view.ts';
import type { CameraPose } from '../../preload/contract/preferences.ts';
import { call } from '../state/bridge.ts';
import { chunksOf } from '../state/chunk-loader.ts';
import { mayDiscard } from '../state/documents.ts';
import { showMode } from '../state/navigation.ts';
import { setPreferences, usePreferences } from '../state/preferences.ts';
import { isSaved } from '../state/saved.ts';
import { currentGate, currentWork, resetWork, selectedGates } from '../state/work.ts';
import { currentWorld, setWorld, standsIn } from '../state/world.ts';
import { dismissErrors, notify } from '../ui/notices.ts';
import { cutAwayHeight, useView } from '../viewport/view-state.ts';
import { viewport } from '../viewport/viewport.ts';
import { lookAtGate } from './gate-actions.ts';

/** A schematic fills the view, since nothing stands around it. */
const SCHEMATIC_ROOM = 1.15;
const MOST_CAMERAS = 30;

/** @param pose Where to look if the world has not been looked at before. */
export async function openWorld(path: string, pose?: CameraPose): Promise<void> {
  const info = await call('openSource', path);
  const { cameras } = usePreferences.getState();
  if (pose) setPreferences({ cameras: { [info.path]: { ...pose, dimension: OVERWORLD }, ...cameras } });
  const gate = currentGate();
  const wanted =
    gate && standsIn(gate, { info, dimension: gate.source.dimension })
      ? gate.source.dimension
      : cameras[info.path]?.dimension;
  await showDimension(
    info,
    (info.dimensions.find(({ name }) => name === wanted) ?? info.dimensions[0]!).name,
  );
}

/** The open gates stay open if they stand there. */
export async function showDimension(info: SourceInfo, dimension: string): Promise<void> {
  const stays = (gate: Gate): boolean => standsIn(gate, { info, dimension });
  const losesGates = [...currentWork().gates.values()].some(
    (gate) => !stays(gate) && (!isSaved(gate) || gate === currentGate()),
  );
  if (!(await mayDiscard(losesGates ? ['gate', 'edits'] : ['edits']))) return;
  dismissErrors();
  const work = currentWork();
  const gate = selectedGates(work).findLast(stays) ?? null;
  if (gate) lookAtGate(gate, false);
  else await lookAround(info, dimension);
  const gates = new Map([...work.gates].filter(([, each]) => stays(each)));
  resetWork({
    gates,
    selected: work.selected.filter((id) => gates.has(id)),
    scenario: gate && work.scenario,
  });
  useView.setState({ ceiling: dimension === NETHER && !gate ? cutAwayHeight() : Infinity });
  setWorld({ info, dimension });
  const { course } = currentWork();
  showMode(gate ? 'animate' : course && standsIn(course, { info, dimension }) ? 'course' : 'capture');
}

export async function closeWorld(): Promise<void> {
  if (!(await mayDiscard(['edits']))) return;
  resetWork(pick(currentWork(), ['gates', 'selected', 'scenario']));
  setWorld(null);
  showMode('animate');
}

/** Among the worlds and schematics that were opened before, and the game's saves. */
export async function findWorldOf({ source }: Gate): Promise<SourceInfo | undefined> {
  for (const list of ['recentSources', 'savedWorlds'] as const) {
    for (const { path } of (await call(list)).filter(({ name }) => name === source.world)) {
      // One that has gone or is damaged is not it.
      const info = await call('openSource', path).catch(() => null);
      const hasDimension = info?.dimensions.some(({ name }) => name === source.dimension);
      if (info && hasDimension && standsIn({ source }, { info, dimension: source.dimension })) return info;
    }
  }
  return undefined;
}

async function lookAround({ path, bounds }: SourceInfo, dimension: string): Promise<void> {
  const remembered = usePreferences.getState().cameras[path];
  if (remembered?.dimension === dimension) return viewport.rig.setPose(remembered);
  if (bounds) return viewport.rig.frame(bounds, FIRST_EYE, false, SCHEMATIC_ROOM);
  const target = await call('startPosition', { path, dimension });
  if (!target) return notify('warning', 'This dimension has no land that the game has finished generating.');
  const position = add(target, FIRST_EYE);
  // The Nether has no sky to rise to. It opens with its roof cut away.
  if (dimension === NETHER) return viewport.rig.setPose({ position, target });
  const terrain = new ChunkStore();
  const chunks = chunksOf({ min: target, max: position });
  for (const chunk of await call('readChunks', { path, dimension, chunks })) terrain.put(chunk);
  viewport.rig.setPose(firstView(terrain, target));
}

/** So that a world opens where it was left. */
export function rememberCamera({ isMoving }: { readonly isMoving: boolean }): void {
  const world = currentWorld();
  if (isMoving || !world) return;
  const others = Object.entries(usePreferences.getState().cameras).filter(
    ([path]) => path !== world.info.path,
  );
  const here = [world.info.path, { ...viewport.rig.pose, dimension: world.dimension }] as const;
  setPreferences({ cameras: Object.fromEntries([...others, here].slice(-MOST_CAMERAS)) });
}
