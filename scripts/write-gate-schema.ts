// Writes docs/gate.schema.json. Run it with `npm run script -- scripts/write-gate-schema.ts`.
import { gateJsonSchema } from '../src/core/gate/json-schema.ts';
import { writeWholeFile } from '../src/main/storage/files.ts';

writeWholeFile('docs/gate.schema.json', `${JSON.stringify(gateJsonSchema(), null, 2)}\n`);
