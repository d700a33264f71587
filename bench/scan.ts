// Reads a whole world on some threads. It is a process of its own, so that its peak memory is the scan's alone.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { OVERWORLD } from '../src/core/blocks/source-info.ts';
import { openSource } from '../src/main/sources/open-source.ts';

const [path = '', threads = '1'] = process.argv.slice(2);
const start = performance.now();
const regions = openSource(path).listRegions(OVERWORLD);
let chunks = 0;
let peak = 0;
const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20);
await Promise.all(
  Array.from({ length: Number(threads) }, async () => {
    const worker = new Worker(new URL('scan-worker.ts', import.meta.url), { workerData: path });
    for (let region = regions.pop(); region; region = regions.pop()) {
      worker.postMessage(region);
      const [read] = (await once(worker, 'message')) as [number];
      chunks += read;
    }
    await worker.terminate();
  }),
);
clearInterval(sampler);
const { user, system } = process.cpuUsage();
const time = performance.now() - start;
console.log(
  JSON.stringify({
    chunks,
    time,
    cores: (user + system) / 1000 / performance.now(),
    megabytes: peak / 2 ** 20,
  }),
);
