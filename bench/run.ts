// Runs the suites whose names contain any of the arguments, or all of them, and prints one Markdown table.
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

const rows: Row[] = [];
for (const name of chosen.sort()) {
  console.error(`Running ${name}`);
  emptyScratch();
  process.env.GATEWRIGHT_HOME = scratchFolder();
  const suite = (await import(new URL(name, folder).href)) as { run(): Row[] | Promise<Row[]> };
  rows.push(...(await suite.run()));
}

const table = [
  ['Work', 'Target', 'Peer', 'Ours', 'Ratio', 'Result'],
  ['---', '---', '---', '---', '---', '---'],
  ...rows.map(({ work, target, peer = '', ours, ratio = '', met }) => [
    work,
    target,
    peer,
    ours,
    ratio,
    met === null ? '' : met ? 'met' : '**missed**',
  ]),
];
console.log(table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
console.log(
  `\n${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `${type()}, Node ${process.versions.node}. Times are medians.`,
);
