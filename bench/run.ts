// Runs the suites whose names contain any of the arguments, or all of them, and prints a Markdown table as they end.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { emptyScratch, scratchFolder, type Row } from './measure.ts';

const folder = new URL('suites/', import.meta.url);
const filters = process.argv.slice(2);
const all = readdirSync(folder).filter((name) => name.endsWith('.ts'));
const chosen = all.filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
if (chosen.length === 0) {
  console.error(`No suite has that name. Choose from: ${all.join(', ').replaceAll('.ts', '')}.`);
  process.exit(2);
}

function print(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

print('Work', 'Target', 'Peer', 'Ours', 'Ratio', 'Result');
print('---', '---', '---', '---', '---', '---');
for (const name of chosen.sort()) {
  emptyScratch();
  process.env.GATEWRIGHT_HOME = scratchFolder();
  const suite = (await import(new URL(name, folder).href)) as { run(): Row[] | Promise<Row[]> };
  for (const { work, target, peer = '', ours, ratio = '', met } of await suite.run())
    print(work, target, peer, ours, ratio, met === null ? '' : met ? 'met' : '**missed**');
}
console.log(
  `\n${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `${type()}, Node ${process.versions.node}. Times are medians.`,
);
