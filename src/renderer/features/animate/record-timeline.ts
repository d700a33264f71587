import type { Gate } from '../../../core/gate/gate.ts';
import type { Way } from '../../../core/gate/timing.ts';
import type { Shot } from '../../actions/film.ts';
import { recordGif } from '../../actions/record-gif.tsx';
import { duration, seek, shownTick, usePlayhead } from '../../state/playhead.ts';
import { playedGates } from '../../state/selected-gates.ts';
import { currentWork } from '../../state/work.ts';

/** After each way, for the eye to rest and the dust to settle. */
const REST_TICKS = 22;

export function recordTimeline(gate: Gate): Promise<void> {
  const [{ way: shownWay, speed }, before] = [usePlayhead.getState(), shownTick()];
  const restore = (): void => seek(before, shownWay);
  restore();
  const gates = playedGates(currentWork());
  const shot = (way: Way, rest: number = REST_TICKS): Shot => ({
    from: 0,
    to: duration(way) + rest,
    show: (tick) => usePlayhead.setState({ way, tick }),
  });
  return recordGif({
    name: (gates.length > 1 && gate.place.structure) || gate.name,
    gates,
    ranges: {
      'Opening and closing': [shot('opening'), shot('closing')],
      Opening: [shot('opening')],
      Closing: [shot('closing')],
    },
    clock: shot(shownWay, 0),
    clockName: `the ${shownWay}`,
    speed,
    restore,
  });
}
