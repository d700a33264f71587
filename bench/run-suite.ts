// Runs the suite that the argument names, and prints its rows.
import { printCells, scratchFolder, type Row } from './measure.ts';

process.env.GATEWRIGHT_HOME = scratchFolder();
const suite = (await import(`./suites/${process.argv[2]}`)) as { run(): Row[] | Promise<Row[]> };
for (const { work, target, peer = '', ours, ratio = '', met } of await suite.run())
  printCells(work, target, peer, ours, ratio, met === null ? '' : met ? 'met' : '**missed**');
