// The ruler, and under it a row for each gate of the structure.
import { without } from 'es-toolkit';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { instantIn } from '../../core/frames/sequence.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { plays } from '../../core/gate/targets.ts';
import { WAYS, type Way } from '../../core/gate/timing.ts';
import { startOf } from '../actions/finding-actions.ts';
import { clickOnGate } from '../actions/open-gates.ts';
import { addCue } from '../actions/timing-actions.ts';
import { useFindings } from '../state/findings.ts';
import { duration, seek, shownTick, usePlayhead } from '../state/playhead.ts';
import { useAppState } from '../state/registry.ts';
import { shownStructure, useGates } from '../state/selected-gates.ts';
import { Button } from '../ui/button.tsx';
import { choicesOf, Segmented } from '../ui/choices.tsx';
import { attempt } from '../ui/notices.ts';
import { Track } from '../ui/track.tsx';
import { Lane } from './timeline-lane.tsx';

const WAY_CHOICES = choicesOf(WAYS);

export function TimelineRows({ gate }: { readonly gate: Gate }): ReactNode {
  const gates = useGates(shownStructure);
  const way = usePlayhead((state) => state.way);
  const ticks = useAppState(() => duration());
  // A ruler that shrank during a drag would run away from the pointer.
  const [heldSpan, setHeldSpan] = useState(0);
  const span = Math.max(ticks, heldSpan);
  return (
    <div className="rows">
      <div className="timeline-row ruler">
        <Segmented
          label="Way shown"
          value={way}
          choices={WAY_CHOICES}
          onChange={(chosen) => seek(0, chosen)}
        />
        <Ruler gate={gate} way={way} span={span} />
      </div>
      {gates.map((each) => (
        <div
          key={each.id}
          className="timeline-row"
          role="group"
          aria-label={each.name}
          aria-current={each === gate}
        >
          <div className="row">
            <button
              type="button"
              className="list-button grow"
              onClick={(event) => void attempt(() => clickOnGate(each.id, event))}
            >
              <span className="clip">{each.name}</span>
            </button>
            {plays(each, 'cues') && (
              <Button
                icon={Plus}
                label={`Add a cue to ${each.name} at the playhead`}
                onPress={() => addCue(each, 'sound', instantIn(each, usePlayhead.getState()))}
              />
            )}
          </div>
          <Lane
            gate={each}
            others={without(gates, each)}
            way={way}
            span={span}
            onDraggingChange={(isDragging) => setHeldSpan(isDragging ? span : 0)}
          />
        </div>
      ))}
    </div>
  );
}

function Ruler({
  gate,
  way,
  span,
}: {
  readonly gate: Gate;
  readonly way: Way;
  readonly span: number;
}): ReactNode {
  const spans = useFindings(gate).flatMap((finding) => {
    const { ticks, severity, message, accepted } = finding;
    if (!ticks || accepted || (finding.way ?? 'opening') !== way) return [];
    const start = startOf(gate, finding);
    return [{ first: start + ticks.first, last: start + ticks.last, tone: severity, title: message }];
  });
  return (
    <Track
      label="Tick"
      duration={span}
      tick={usePlayhead(shownTick)}
      marks={[]}
      spans={spans}
      onSeek={seek}
    />
  );
}
