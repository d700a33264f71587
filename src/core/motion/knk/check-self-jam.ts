// Two materials that share a cell block each other, and the plugin then retries that frame for ever.
import { maxBy, range, uniq } from 'es-toolkit';
import { count, listOf } from '../../base/text.ts';
import { displayName, nameOf } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { leafName, onTick } from '../../findings/describe.ts';
import type { Fix, Report } from '../../findings/finding.ts';
import { blockCount, type Gate } from '../../gate/gate.ts';
import type { LeafBlock } from '../../gate/leaf.ts';
import { closedBlocksOf, withRigging } from '../../gate/rigging.ts';
import { sweepTick } from '../../gate/timing.ts';
import { isOneMaterial } from './blockwise.ts';
import { dropPoseFix } from './check-open-pose.ts';
import { withFewestChanges } from './fewest-changes.ts';
import { knkJams } from './played-doors.ts';
import { JAM_UPDATES } from './player.ts';

/** Blocks times updates. Past it, only the plainest fix is looked for. */
const MOST_SEARCHED = 1_000_000;
const MOST_RATES_TRIED = 30;

export function* checkSelfJam(gate: Gate): Iterable<Report> {
  const [jam] = knkJams(gate).toSorted(
    (a, b) => sweepTick(gate.timing, a.way, a.tick) - sweepTick(gate.timing, b.way, b.tick),
  );
  if (!jam) return;
  const tick = sweepTick(gate.timing, jam.way, jam.tick);
  const materials = listOf(uniq(jam.states.map(displayName)).slice(0, 3));
  const isSmall = blockCount(gate) * (gate.timing.durationTicks / gate.timing.tickRate) <= MOST_SEARCHED;
  yield {
    severity: 'error',
    message: `The server stops ${leafName(gate, jam.leaf)} for good ${onTick(gate, tick)}: its ${materials} share a cell for ${JAM_UPDATES} updates in a row.`,
    cells: jam.cells,
    ticks: { first: tick, last: sweepTick(gate.timing, jam.way, gate.timing.durationTicks) },
    fixes: [
      blocksFix(gate, (isSmall && withFewestChanges(gate)) || ofOneMaterial(gate)),
      ...(isSmall
        ? [
            ...rateFix(gate),
            ...dropPoseFix(gate).filter((fix) => fix.kind === 'gate' && knkJams(fix.gate).length === 0),
          ]
        : []),
    ],
  };
}

function blocksFix(gate: Gate, changed: Gate): Fix {
  const [before, after] = [closedBlocksOf(gate), CellMap.of(closedBlocksOf(changed), ({ pos }) => pos)];
  const { length } = before.filter(({ pos, state }) => after.at(pos)?.state !== state);
  const label =
    length > 0
      ? `Change ${length} of its ${count(before.length, 'block')}`
      : 'Change blocks of its open pose';
  return { kind: 'gate', label, general: 'Change the blocks that clash', gate: changed };
}

function ofOneMaterial(gate: Gate): Gate {
  const byMaterial = Map.groupBy(
    gate.leaves.flatMap(({ blocks }) => blocks),
    ({ state }) => nameOf(state),
  );
  const [commonest] = maxBy([...byMaterial.values()], ({ length }) => length)! as [LeafBlock];
  const plain = (blocks: readonly LeafBlock[]): LeafBlock[] =>
    blocks.map((block) =>
      isOneMaterial(block, commonest) ? block : { at: block.at, state: commonest.state },
    );
  const leaves = gate.leaves.map((leaf) =>
    withRigging(
      { ...leaf, blocks: plain(leaf.blocks), ...(leaf.openBlocks && { openBlocks: plain(leaf.openBlocks) }) },
      [],
      leaf.ropes ?? [],
    ),
  );
  return { ...gate, leaves };
}

/** With few enough updates no five in a row are blocked, and every block stays as it is. */
function rateFix(gate: Gate): Fix[] {
  const { timing } = gate;
  const atRate = (tickRate: number): Gate => ({ ...gate, timing: { ...timing, tickRate } });
  const sure = Math.ceil(timing.durationTicks / (JAM_UPDATES - 1));
  const stride = Math.ceil(sure / MOST_RATES_TRIED);
  const tickRate =
    range(timing.tickRate + 1, sure, stride).find((rate) => knkJams(atRate(rate)).length === 0) ?? sure;
  return [
    {
      kind: 'gate',
      label: `Keep every block, and move every ${count(tickRate, 'tick')}`,
      general: 'Keep every block, and move less often',
      gate: atRate(tickRate),
    },
  ];
}
