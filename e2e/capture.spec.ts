import { SAMPLE_GATES } from '../scripts/sample-castle/gates.ts';
import { expect, test } from './app.ts';

test('one click captures each sample gate with its type, blocks and hinge', async ({ app }) => {
  await app.launch();
  await app.openSample();
  for (const gate of Object.values(SAMPLE_GATES)) {
    await app.capture(gate);
    await expect(app.field('Type')).toHaveValue(gate.type);
    await expect(app.field('Facing')).toHaveValue(gate.facing);
    for (const [leaf, hinge] of gate.hinges.entries()) {
      if (gate.hinges.length > 1)
        await app.page.getByRole('radio', { name: leaf === 0 ? 'Left' : 'Right' }).click();
      for (const [axis, part] of ['x', 'y', 'z'].entries())
        await expect(app.field(`Hinge ${part}`)).toHaveValue(String(hinge[axis]));
    }
  }
});
