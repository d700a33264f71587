import { leafName } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import type { Gate } from '../../gate/gate.ts';
import type { KnkDoor } from './door.ts';
import { loadDoor } from './loaded-door.ts';
import { whyNotKeyframed } from './plank.ts';

export function* checkKeyframes(gate: Gate, doors: readonly KnkDoor[]): Iterable<Report> {
  for (const [leaf, door] of doors.entries()) {
    const why = door.body.gateType === 'DRAWBRIDGE' && whyNotKeyframed(loadDoor(door));
    if (!why) continue;
    yield {
      severity: 'warning',
      message: `The server cannot play ${leafName(gate, leaf)} as one plank, because ${why}.`,
      key: String(leaf),
    };
  }
}
