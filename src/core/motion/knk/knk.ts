// The playback of the Knights and Kings plugin, cell for cell, flaws included. Start with `KNK_PLAYBACK` below.
// doors.ts turns a gate into the doors that an upload sends, and player.ts plays a door as the plugin does.
// Each check-*.ts file reports one way in which the result differs from the design.
import { isDiagonal } from '../../gate/facing.ts';
import type { Playback } from '../playback.ts';
import { checkHoles } from './check-holes.ts';
import { checkKeyframes } from './check-keyframes.ts';
import { checkLimits } from './check-limits.ts';
import { checkLopsided } from './check-lopsided.ts';
import { checkLosses } from './check-losses.ts';
import { checkOpenPose, openPoseFix } from './check-open-pose.ts';
import { checkRopes } from './check-ropes.ts';
import { checkSelfJam } from './check-self-jam.ts';
import { checkUnturned } from './check-unturned.ts';
import { pivotOnCells } from './door-geometry.ts';
import { knkDoor, knkDoors } from './doors.ts';
import { knkLosses } from './losses.ts';
import { knkJams, knkPlayers } from './played-doors.ts';

export const KNK_PLAYBACK: Playback = {
  name: 'knk',
  label: 'Knights and Kings',
  hint: 'The cells that the Knights and Kings plugin plays',
  players: knkPlayers,
  jams: knkJams,
  caveats: (gate) =>
    knkLosses(gate)
      .filter(({ kind }) => kind !== 'setting')
      .map(({ message }) => message),
  needsOpenPose: (gate, leafIndex) => knkDoor(gate, leafIndex).openedSnapshots.length > 0,

  hingeStep: 1,
  snapPivot: pivotOnCells,
  hasDeckLength: true,

  // The plugin places blocks without physics, and takes a block of the arriving material for part of the door.
  hasGravity: false,
  erasesOwnMaterial: true,
  keepsContents: false,
  hidesByOutline: false,
  // A diagonal deck lands further out than it was drawn, and the extra length may be all that jams.
  jamFixes: (gate) => (gate.type === 'DRAWBRIDGE' && isDiagonal(gate.facing) ? openPoseFix(gate) : []),
  check(played) {
    const { doors, losses } = knkDoors(played.gate);
    return {
      jam: checkRopes(played),
      unturned: checkUnturned(played.gate),
      'knk-self-jam': checkSelfJam(played.gate),
      'knk-holes': checkHoles(played, doors),
      'knk-keyframes': checkKeyframes(played.gate, doors),
      'knk-open-pose': checkOpenPose(played),
      'knk-lopsided': checkLopsided(played),
      'knk-losses': checkLosses(played.gate, losses),
      'knk-limits': checkLimits(played, doors),
    };
  },
};
