// One thin file for each command: its `register` declares the options, calls core or main, and prints.
// ../index.ts finds the files by itself. This one, which describes a world or schematic, is a short one to
// copy.
import type { Command } from 'commander';
import { count } from '../../core/base/text.ts';
import { sizeOf } from '../../core/blocks/box.ts';
import { cellKey } from '../../core/blocks/position.ts';
import type { Landmark, SourceInfo } from '../../core/blocks/source-info.ts';
import { printable, printJson } from '../io/output.ts';
import { openWithNotices } from '../io/source.ts';

export function register(program: Command): void {
  program
    .command('info')
    .description('describe a world or schematic')
    .argument('<source>', 'a world or schematic')
    .option('--json', 'print JSON')
    .action((path: string, options: { json?: true }) => {
      const { info } = openWithNotices(path);
      if (options.json) printJson({ ...info, size: info.bounds && sizeOf(info.bounds) });
      else console.log(describe(info));
    });
}

function describe(info: SourceInfo): string {
  const { name, kind, format, gameVersion, dataVersion, bounds, origin, pasteOffset, spawn, player } = info;
  const place = (landmark: Landmark | null): string | null =>
    landmark && `${cellKey(landmark.pos)} in ${landmark.dimension}`;
  const dimensions = kind === 'world' ? info.dimensions : [];
  const rows = [
    ['Name', printable(name)],
    ['Kind', `${kind} (${format})`],
    ['Game version', gameVersion],
    ['DataVersion', dataVersion ?? 'none stored'],
    ['Size', bounds && sizeOf(bounds).join('×')],
    ['World origin', bounds && (origin ? cellKey(origin) : 'none stored')],
    ['Paste offset', pasteOffset && cellKey(pasteOffset)],
    ['Spawn', place(spawn)],
    ['Player', place(player)],
    ...dimensions.map(
      (each) => ['Dimension', `${each.name}, ${count(each.regionFiles, 'region file')}`] as const,
    ),
  ] as const;
  return rows.flatMap(([label, value]) => (value ? [`${label.padEnd(14)}${value}`] : [])).join('\n');
}
