// Reads every chunk of each region that it is sent, and answers with how many there were.
import { parentPort, workerData } from 'node:worker_threads';
import { OVERWORLD } from '../src/core/blocks/source-info.ts';
import { openSource } from '../src/main/sources/open-source.ts';

const source = openSource(workerData as string);
parentPort!.on('message', (region: { x: number; z: number }) => {
  const chunks = source.listChunks(OVERWORLD, region.x, region.z);
  parentPort!.postMessage(
    chunks.filter(({ x, z }) => source.readChunk(OVERWORLD, x, z).status === 'ready').length,
  );
});
