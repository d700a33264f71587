import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { OVERWORLD } from '../../src/core/blocks/source-info.ts';
import { openSource } from '../../src/main/sources/open-source.ts';
import { duration, measure, withinCostOf, type Row } from '../measure.ts';
import { worldOfRegions } from '../terrain.ts';

/** What is allowed for noise where two costs should be the same. */
const SAME = 1.25;
/** An open world holds a few kilobytes, so with fewer the engine's own compiled code would decide the figure. */
const WORLDS_HELD = 5000;

function openAndRead(world: string): unknown {
  const source = openSource(world);
  return [source, source.readChunk(OVERWORLD, 5, 5)];
}

/** The kilobytes that stay in use for each open world. */
function memoryOf(world: string): number {
  const inUse = (): number => {
    globalThis.gc!();
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = inUse();
  const kept = Array.from({ length: WORLDS_HELD }, () => openAndRead(world));
  return (inUse() - before) / kept.length / 1024;
}

function scan(world: string): { chunks: number; time: number; cores: number; megabytes: number } {
  const script = join(import.meta.dirname, '../scan.ts');
  return JSON.parse(execFileSync(process.execPath, [script, world, '2'], { encoding: 'utf8' }));
}

export async function run(): Promise<Row[]> {
  const [ten, hundred, thousand] = [worldOfRegions(10), worldOfRegions(100), worldOfRegions(1000)];
  const opening = await measure(
    { ten: () => openAndRead(ten), thousand: () => openAndRead(thousand) },
    { rounds: 201, warmUps: 50 },
  );
  const [small, large] = [memoryOf(ten), memoryOf(thousand)];
  const [few, many] = [scan(hundred), scan(thousand)];

  const open = 'Opening a world of 1,000 regions and reading one chunk';
  const read = `Reading all ${many.chunks.toLocaleString('en-US')} chunks of 1,000 regions, two threads`;
  return [
    withinCostOf(open, opening.thousand, '10 regions', opening.ten, SAME),
    {
      work: `${open}: memory`,
      target: `At most ${SAME}× the cost`,
      peer: `10 regions: ${small.toFixed(1)} KB`,
      ours: `${large.toFixed(1)} KB`,
      ratio: `${(large / small).toFixed(2)}× the cost`,
      met: large / small <= SAME,
    },
    withinCostOf(read, many.time, '100 regions', few.time, 10 * SAME),
    {
      work: `${read}: cores and memory`,
      target: 'Both cores, under 500 MB',
      ours: `${many.cores.toFixed(1)} cores busy, ${many.megabytes.toFixed(0)} MB, ${duration(many.time / many.chunks)} a chunk`,
      met: many.cores > 1.5 && many.megabytes < 500,
    },
  ];
}
