// The levers, buttons, plates and redstone cells that work a rehearsal's gates.
import { uniqBy, upperFirst } from 'es-toolkit';
import { ToggleLeft, ToggleRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { remember } from '../../../core/base/remember.ts';
import { add, cellKey, type BlockPos } from '../../../core/blocks/position.ts';
import { asPlayed } from '../../../core/gate/targets.ts';
import type { Switch } from '../../../core/gate/triggers.ts';
import type { Scenario } from '../../../core/rehearsal/scenario.ts';
import type { Rehearsal } from '../../../core/rehearsal/state.ts';
import { Highlight, HIGHLIGHTS } from '../../viewport/scene-parts.tsx';
import { Pin } from './pin.tsx';
import { direct, selectedPlayer } from './scenario-state.ts';

export const switchesIn = remember(({ gates }: Scenario): Switch[] =>
  uniqBy(
    gates.flatMap(({ gate }) => asPlayed(gate).triggers?.filter((trigger) => 'pos' in trigger) ?? []),
    ({ pos }) => cellKey(pos),
  ),
);

export function workSwitch(at: BlockPos): void {
  const player = selectedPlayer();
  direct('Work a switch', { do: 'use', at, ...(player && { player: player.name }) });
}

/** Each has a tag that works it too, since they are small and often behind a wall. */
export function Switches({ moment: { scenario, powered } }: { readonly moment: Rehearsal }): ReactNode {
  const switches = switchesIn(scenario);
  return (
    <>
      <Highlight cells={useMemo(() => switches.map(({ pos }) => pos), [switches])} style={HIGHLIGHTS.sweep} />
      {switches.map(({ kind, pos }) => {
        const isOn = kind === 'lever' || kind === 'redstone' ? powered.has(cellKey(pos)) : undefined;
        return (
          <Pin key={cellKey(pos)} at={add(pos, [0, 0.7, 0])}>
            <button
              type="button"
              className="name-tag switch-tag row"
              aria-label={`${upperFirst(kind)} at ${pos.join(' ')}`}
              aria-pressed={isOn}
              disabled={kind === 'plate'}
              onClick={() => workSwitch(pos)}
            >
              {isOn !== undefined && (isOn ? <ToggleRight /> : <ToggleLeft />)}
              <span>{upperFirst(kind) + (isOn === undefined ? '' : isOn ? ' on' : ' off')}</span>
            </button>
          </Pin>
        );
      })}
    </>
  );
}
