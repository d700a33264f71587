import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { SAMPLE_CASTLE, SAMPLE_GATES } from '../../../scripts/sample-castle/gates.ts';
import { scratchFolder } from '../../../test/scratch.ts';
import { OVERWORLD } from '../../core/blocks/source-info.ts';
import { Overlay } from '../../core/edit/overlay.ts';
import { blockCount } from '../../core/gate/gate.ts';
import { openLibraryDatabase } from '../library/database.ts';
import { Library } from '../library/library.ts';
import { captureToLibrary } from './to-library.ts';

const { portcullis, drawbridge } = SAMPLE_GATES;
const [first, second] = [portcullis, drawbridge].map(({ click }) => click.join(' '));
const world = { path: SAMPLE_CASTLE, dimension: OVERWORLD, patches: [] };

function setUp() {
  const db = openLibraryDatabase(':memory:');
  onTestFinished(() => db.close());
  const [library, list] = [new Library(db), join(scratchFolder(), 'gates.csv')];
  const capture = (text, more = {}) => {
    writeFileSync(list, text);
    return captureToLibrary(library, { list, world, ...more });
  };
  return { library, capture };
}

it('captures past bad rows, and a second time keeps ids, names and settings', async () => {
  const { library, capture } = setUp();
  const { rows } = await capture(
    `name,click,health\n,${first},900\nSky,0 200 0,\nTwin,${first},\nBridge,${second},`,
  );
  expect(rows).toMatchObject([
    { name: 'Portcullis', id: expect.any(String) },
    { label: 'row 3', name: 'Sky', remarks: [expect.stringContaining('air')] },
    { remarks: ['It is the same gate as row 2.'] },
    { name: 'Bridge', id: expect.any(String) },
  ]);
  await capture(`click,invincible,description\n${first},no,By the road`);
  expect(library.summaries()).toHaveLength(2);
  expect(library.gate(rows[0].id)).toMatchObject({
    name: 'Portcullis',
    description: 'By the road',
    settings: { healthMax: 900, isInvincible: false },
  });
});

it("sees unsaved edits, and needs no open world for a row's own source", async () => {
  const { library, capture } = setUp();
  const { patches } = Overlay.EMPTY.with([{ pos: portcullis.min, state: 'minecraft:air' }]);
  const edited = await capture(`seed,name\n${first},A`, { world: { ...world, patches } });
  expect(blockCount(library.gate(edited.rows[0].id))).toBe(portcullis.blockCount - 1);
  const { rows } = await capture(`click,source\n${second},${SAMPLE_CASTLE}\n${first},`, { world: undefined });
  expect(rows).toMatchObject([{ name: 'Drawbridge' }, { remarks: [expect.stringContaining('no source')] }]);
});

it('keeps what it had captured when it is cancelled', async () => {
  const { library, capture } = setUp();
  const controller = new AbortController();
  const report = (fraction) => fraction > 0 && controller.abort();
  const { rows, rowCount } = await capture(`click,name\n${first},A\n${second},B`, {
    signal: controller.signal,
    report,
  });
  expect([rows.length, rowCount, library.summaries().length]).toEqual([1, 2, 1]);
});
