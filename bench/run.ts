// Runs the suites whose names contain any of the arguments, or all of them, and prints a Markdown table as they end.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { join } from 'node:path';
import { printCells } from './measure.ts';

const folder = new URL('suites/', import.meta.url);
const filters = process.argv.slice(2);
const all = readdirSync(folder).filter((name) => name.endsWith('.ts'));
const chosen = all.filter((name) => filters.length === 0 || filters.some((filter) => name.includes(filter)));
if (chosen.length === 0) {
  console.error(`No suite has that name. Choose from: ${all.join(', ').replaceAll('.ts', '')}.`);
  process.exit(2);
}

printCells('Work', 'Target', 'Peer', 'Ours', 'Ratio', 'Result');
printCells('---', '---', '---', '---', '---', '---');
// Each has a process of its own, so that it pays for no other's heap and one failure loses no other's rows.
for (const name of chosen.sort()) {
  const args = ['--expose-gc', join(import.meta.dirname, 'run-suite.ts'), name];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
console.log(
  `\n${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `${type()}, Node ${process.versions.node}. Times are medians.`,
);
