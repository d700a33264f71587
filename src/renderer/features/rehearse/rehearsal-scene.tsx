import { Fragment, useMemo, type ReactNode } from 'react';
import { isAir } from '../../../core/blocks/block-state.ts';
import { add, blockPos, equals, length, subtract, type Vec3 } from '../../../core/blocks/position.ts';
import { isClear } from '../../../core/blocks/substance.ts';
import { numberedFrame, reelOf } from '../../../core/frames/reel.ts';
import type { Gate } from '../../../core/gate/gate.ts';
import { changePlayer } from '../../../core/rehearsal/edit-scenario.ts';
import { isLabelShown, labelPosition } from '../../../core/rehearsal/health-display.ts';
import { gateFills } from '../../../core/rehearsal/space.ts';
import { yawToward, type GateState } from '../../../core/rehearsal/state.ts';
import { triggersOf } from '../../../core/rehearsal/triggers.ts';
import { CueParticles } from '../../panels/cue-particles.tsx';
import { useCueSounds } from '../../panels/cue-sounds.ts';
import { useLifted } from '../../panels/moving-gate.tsx';
import { useGate } from '../../state/work.ts';
import { inScene } from '../../viewport/in-scene.ts';
import { useBlockClick, type BlockHit } from '../../viewport/pointer.ts';
import { Blocks, Highlight, HIGHLIGHTS } from '../../viewport/scene-parts.tsx';
import { Bodies } from './bodies.tsx';
import { dropPlayer } from './directions.ts';
import { Flames } from './flames.tsx';
import { CaptureBar, HealthLabel } from './health-label.tsx';
import { Pin } from './pin.tsx';
import {
  changeScenario,
  currentMoment,
  direct,
  openGateIn,
  selectedPlayer,
  useMoment,
  useRecording,
  useScenario,
  useStage,
} from './scenario-state.ts';
import { changeSettings } from './setting-fields.tsx';
import { Switches, switchesIn, workSwitch } from './switches.tsx';

export function RehearsalScene(): ReactNode {
  const gate = useGate();
  return gate && <StagedScenario gate={gate} />;
}

function StagedScenario({ gate }: { readonly gate: Gate }): ReactNode {
  const moment = useMoment();
  const { gates, placed } = moment;
  const entries = useScenario().gates;
  useBlockClick(onClick);

  const frames = gates
    .map((state) => (state.isDestroyed ? 'gone' : reelOf(state.gate).numberAt(state.shown)))
    .join();
  const blocks = useMemo(
    () =>
      frames
        .split(',')
        .flatMap((frame, index) =>
          frame === 'gone' ? [] : numberedFrame(entries[index]!.gate, Number(frame)).blocks,
        ),
    [frames, entries],
  );
  useLifted(
    useMemo(() => entries.map((entry) => entry.gate), [entries]),
    blocks,
  );
  const setBlocks = useMemo(
    () => [...placed.values()].map(({ pos, state }) => ({ pos: blockPos(...pos), state })),
    [placed],
  );
  // They are often inside a wall.
  const setCells = useMemo(
    () => setBlocks.filter(({ state }) => !isAir(state)).map(({ pos }) => pos),
    [setBlocks],
  );

  return (
    <>
      <Blocks blocks={blocks} />
      <Blocks blocks={setBlocks} />
      <Highlight cells={setCells} style={HIGHLIGHTS.warning} />
      <Bodies moment={moment} spawns={gate.settings.guardSpawnLocations} />
      {gates.map((state) => state.fire && <Flames key={state.gate.id} state={state} tick={moment.tick} />)}
      <Labels gates={gates} />
      <Switches moment={moment} />
      <Cues />
      <Prompt />
    </>
  );
}

function Cues(): ReactNode {
  const { firings, lastTick } = useRecording();
  useCueSounds(useStage, firings, lastTick);
  return <CueParticles firings={firings} tick={useStage((stage) => stage.tick)} />;
}

/** In blocks. The labels of gates this close, as in a gatehouse, are stacked so that none hides another. */
const STACKED_WITHIN = 4;

function Labels({ gates }: { readonly gates: readonly GateState[] }): ReactNode {
  const places = gates.map((state) => labelPosition(state));
  const stacks = Map.groupBy(gates, (_, index) =>
    places.findIndex((place) => length(subtract(place, places[index]!)) < STACKED_WITHIN),
  );
  return [...stacks].map(([first, states]) => (
    <Pin key={first} at={inScene(places[first]!)}>
      {states.map((state) => (
        <Fragment key={state.gate.id}>
          {state.capture > 0 && <CaptureBar state={state} />}
          {isLabelShown(state) && <HealthLabel state={state} />}
        </Fragment>
      ))}
    </Pin>
  ));
}

function onClick(
  { pos, normal, cell }: BlockHit,
  { shiftKey, button }: Pick<MouseEvent, 'shiftKey' | 'button'>,
): void {
  // A flower is stood in, and a solid block is stood on or beside.
  const feet = add<Vec3>(isClear(cell) ? pos : add(pos, normal), [0.5, 0, 0.5]);
  const moment = currentMoment();
  const player = selectedPlayer();
  const target = moment.gates.find((state) => gateFills(state, pos[0], pos[1], pos[2]));
  const isPlain = button === 0 && !shiftKey;
  if (useStage.getState().isPlacingGuards) addSpawnPoint(openGateIn(moment), feet);
  else if (
    isPlain &&
    switchesIn(moment.scenario).some((each) => each.kind !== 'plate' && equals(each.pos, pos))
  )
    workSwitch(pos);
  else if (isPlain && target && triggersOf(target).some(({ kind }) => kind === 'click'))
    direct('Click the gate', { do: 'click', gate: target.gate.id, ...(player && { player: player.name }) });
  else if (!player || button !== 0) dropPlayer(feet);
  else if (shiftKey)
    changeScenario('Move a player', (scenario) => changePlayer(scenario, player.name, { position: feet }));
  else if (target) direct('Hit', { do: 'attack', player: player.name, gate: target.gate.id, hits: 1 });
  else direct('Walk', { do: 'walk', player: player.name, to: feet });
}

/** A new guard looks the way that the gate does. */
function addSpawnPoint({ gate: { settings }, footprint }: GateState, [x, y, z]: Vec3): void {
  const yaw = Math.round(yawToward([0, 0, 0], footprint.front)) + 0;
  const guardSpawnLocations = [...settings.guardSpawnLocations, { x, y, z, yaw, pitch: 0 }];
  changeSettings('Add a spawn point', {
    guardSpawnLocations,
    guardCount: Math.max(settings.guardCount, guardSpawnLocations.length),
  });
}

function Prompt(): ReactNode {
  const isPlacingGuards = useStage((stage) => stage.isPlacingGuards);
  const selected = useStage((stage) => stage.selected);
  const player = useScenario().players.find(({ name }) => name === selected);
  if (isPlacingGuards) return <p className="prompt">Click where a guard spawns. Esc when you are done.</p>;
  return (
    <p className="prompt">
      {player
        ? `Click to send ${player.name} there · Shift-click to start there · Right-click to drop a player`
        : 'Click the ground to drop a player.'}
    </p>
  );
}
