import { cellAt, isKnown, type BlockSource } from '../../blocks/block-source.ts';
import { propertiesOf, type BlockState, type PlacedBlock } from '../../blocks/block-state.ts';
import { CellMap } from '../../blocks/cell-map.ts';
import { withDefaults } from '../../blocks/registry.ts';
import { isReplaceable } from '../../blocks/replaceable.ts';
import { runScan } from '../../capture/scan/run-scan.ts';
import { isSameMaterial, type Standing } from '../../design/standing.ts';
import { atCells, someBlocks, whenOpen } from '../../findings/describe.ts';
import type { Report } from '../../findings/finding.ts';
import type { Gate } from '../../gate/gate.ts';
import type { CheckContext } from './context.ts';

/** The game sets these from a block's neighbours, so they change with nobody touching the gate. */
const INCIDENTAL = /^(north|east|south|west|up|shape|in_wall|powered|distance|snowy)$/;

export function* staleCapture({ gate, world, closed }: CheckContext): Iterable<Report> {
  if (!world) return;
  const { blocks: source, standing } = world;
  if (standing.pose === 'destroyed') {
    yield {
      severity: 'warning',
      message: 'None of the gate stands in this world. It has been destroyed, or this is another world.',
      cells: atCells(closed).cells,
      key: 'destroyed',
    };
    return;
  }

  // Servers turn states in their own ways, so only the captured pose is held to its states.
  const isAsCaptured = standing.pose === (gate.leaves[0]!.capture?.pose ?? 'closed');
  const [missing, changed]: [PlacedBlock[], PlacedBlock[]] = [[], []];
  for (const block of standing.blocks) {
    const found = cellAt(source, block.pos);
    if (!isKnown(found) || found === block.state) continue;
    if (!isSameMaterial(found, block.state)) (isReplaceable(found) ? missing : changed).push(block);
    else if (isAsCaptured && differs(found, block.state)) changed.push(block);
  }
  const extra = isAsCaptured ? extraBlocks(gate, source, standing) : [];

  const differences = [
    ['missing', missing, 'Missing from the world'],
    ['extra', extra, 'Extra in the world'],
    ['changed', changed, 'Changed in the world'],
  ] as const;
  for (const [kind, blocks, words] of differences) {
    if (blocks.length === 0) continue;
    const { key, cells } = atCells(blocks);
    yield {
      severity: 'warning',
      message: `${words} since the capture: ${someBlocks(blocks.map(({ state }) => state))}.`,
      key: `${kind}:${key}`,
      cells,
      ticks: standing.pose === 'open' ? whenOpen(gate) : { first: 0, last: 0 },
      fixes: [{ kind: 'recapture', label: 'Recapture' }],
    };
  }
}

function differs(found: BlockState, captured: BlockState): boolean {
  const properties = propertiesOf(withDefaults(found));
  return Object.entries(propertiesOf(withDefaults(captured))).some(
    ([key, value]) => !INCIDENTAL.test(key) && (properties[key] ?? value) !== value,
  );
}

/** What the gate's own scan finds today beyond the gate. A scan that now leaks has found plenty. */
function extraBlocks({ leaves }: Gate, source: BlockSource, standing: Standing): PlacedBlock[] {
  const { capture } = leaves[0]!;
  if (!capture) return [];
  const own = CellMap.of(standing.blocks, ({ pos }) => pos);
  return runScan(source, capture).blocks.filter(({ pos }) => !own.at(pos));
}
