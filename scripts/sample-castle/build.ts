// Writes resources/sample-castle. Run it with `npm run script -- scripts/sample-castle/build.ts`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildCastle } from './castle.ts';
import { SAMPLE_CASTLE } from './gates.ts';
import { worldFiles } from './world-files.ts';

const files = worldFiles(buildCastle());
rmSync(SAMPLE_CASTLE, { recursive: true, force: true });
mkdirSync(join(SAMPLE_CASTLE, 'region'), { recursive: true });
for (const [path, bytes] of files) writeFileSync(join(SAMPLE_CASTLE, path), bytes);
