import { loadDoor } from '../../motion/knk-door.ts';
import { whyNotKeyframed } from '../../motion/knk-plank.ts';
import { leafName } from '../describe.ts';
import type { Report } from '../finding.ts';
import type { Scene } from '../scene.ts';

export function* knkKeyframes({ gate, doors }: Scene): Iterable<Report> {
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
