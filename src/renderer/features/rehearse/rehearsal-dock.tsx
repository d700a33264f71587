import { Pause, Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { TICKS_PER_SECOND } from '../../../core/gate/timing.ts';
import { secondsOf, type EventKind } from '../../../core/rehearsal/events.ts';
import type { Recording } from '../../../core/rehearsal/recording.ts';
import { MAX_SECONDS } from '../../../core/rehearsal/scenario.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { MuteButton } from '../../panels/mute-button.tsx';
import { usePlaying } from '../../state/use-playing.ts';
import { selectedGate, useWork } from '../../state/work.ts';
import { Select } from '../../ui/choices.tsx';
import { NumberInput } from '../../ui/inputs.tsx';
import type { Tone } from '../../ui/notices.ts';
import { Track, type TrackSpan } from '../../ui/track.tsx';
import { EventLog } from './event-log.tsx';
import { REHEARSAL_COMMANDS } from './rehearsal-commands.ts';
import { changeScenario, seek, useRecording, useScenario, useStage } from './scenario-state.ts';

const SPEEDS = [0.25, 1, 4, 16].map((speed) => ({ value: String(speed), label: `${speed}×` }));

/** The stretches that the track shows: what begins each, and what ends it. */
const STRETCHES: readonly { title: string; tone: Tone; from: EventKind; until: readonly EventKind[] }[] = [
  { title: 'Not closed', tone: 'success', from: 'opening', until: ['closed', 'destroyed'] },
  { title: 'On fire', tone: 'warning', from: 'ignited', until: ['extinguished', 'destroyed'] },
  {
    title: 'Jammed',
    tone: 'error',
    from: 'jammed',
    until: ['opening', 'closing', 'open', 'closed', 'destroyed'],
  },
  { title: 'Destroyed', tone: 'error', from: 'destroyed', until: ['respawned', 'repaired'] },
];

export function RehearsalDock(): ReactNode {
  const hasGate = useWork(({ selected }) => selected.length > 0);
  return (
    hasGate && (
      <div className="rehearsal-dock">
        <section className="timeline" aria-label="Timeline">
          <Controls />
          <RehearsalTrack />
          <GateButtons />
        </section>
        <EventLog />
      </div>
    )
  );
}

function Controls(): ReactNode {
  const { isPlaying, speed, tick } = useStage();
  const { durationSeconds } = useScenario();
  const { lastTick } = useRecording();
  usePlaying(useStage, lastTick, useStage.setState);
  const { rehearsalStart, rehearsalBack, playRehearsal, rehearsalOn, rehearsalEnd } = REHEARSAL_COMMANDS;
  return (
    <div className="row controls">
      <CommandButton command={rehearsalStart} />
      <CommandButton command={rehearsalBack} />
      <CommandButton command={playRehearsal} look="primary" icon={isPlaying ? Pause : Play} />
      <CommandButton command={rehearsalOn} />
      <CommandButton command={rehearsalEnd} />
      <p className="grow clip clock">
        <strong>{(Math.min(lastTick, Math.floor(tick)) / TICKS_PER_SECOND).toFixed(2)} s</strong>
      </p>
      <span className="hint">Seconds</span>
      <NumberInput
        label="Length in seconds"
        value={durationSeconds}
        min={1}
        max={MAX_SECONDS}
        onChange={(seconds) =>
          changeScenario('Set the length', (scenario) => ({ ...scenario, durationSeconds: seconds }))
        }
      />
      <Select
        label="Speed"
        value={String(speed)}
        choices={SPEEDS}
        onChange={(value) => useStage.setState({ speed: Number(value) })}
      />
      <MuteButton />
      <CommandButton command={REHEARSAL_COMMANDS.recordRehearsal} />
    </div>
  );
}

function RehearsalTrack(): ReactNode {
  const recording = useRecording();
  const { actions } = useScenario();
  const gateId = useWork((work) => selectedGate(work)?.id);
  const { lastTick } = recording;
  return (
    <Track
      label="Rehearsal tick"
      duration={lastTick}
      tick={Math.min(
        lastTick,
        useStage(({ tick }) => tick),
      )}
      marks={useMemo(
        () => [...new Set(actions.map(({ tick }) => tick))].filter((tick) => tick <= lastTick),
        [actions, lastTick],
      )}
      spans={useMemo(() => spansOf(recording, gateId), [recording, gateId])}
      format={secondsOf}
      onSeek={seek}
    />
  );
}

function spansOf({ events, lastTick }: Recording, gateId: string | undefined): TrackSpan[] {
  return STRETCHES.flatMap(({ from, until, ...style }) => {
    const spans: TrackSpan[] = [];
    let first: number | null = null;
    for (const { kind, tick, gate } of events) {
      if (gate === gateId && kind === from) first ??= tick;
      else if (gate === gateId && first !== null && until.includes(kind)) {
        spans.push({ ...style, first, last: tick });
        first = null;
      }
    }
    return first === null ? spans : [...spans, { ...style, first, last: lastTick }];
  });
}

function GateButtons(): ReactNode {
  const { commandOpen, commandClose, jamGate, freeGate, repairGate, extinguish, startSiege } =
    REHEARSAL_COMMANDS;
  const buttons = {
    Open: commandOpen,
    Close: commandClose,
    Jam: jamGate,
    Free: freeGate,
    Repair: repairGate,
    'Put out': extinguish,
    'Start a siege': startSiege,
  };
  return (
    <div className="row wrap controls">
      {Object.entries(buttons).map(([text, command]) => (
        <CommandButton key={text} command={command} icon={undefined} look="quiet">
          {text}
        </CommandButton>
      ))}
    </div>
  );
}
