// Copying a gate's surroundings from its world, which is asked for if none is open.
import { identityOf } from '../../core/blocks/world-identity.ts';
import { call } from '../state/bridge.ts';
import { changeGroup } from '../state/details.ts';
import { currentGate } from '../state/work.ts';
import { currentWorld, standsIn } from '../state/world.ts';
import { ask } from '../ui/dialog.tsx';
import { changeGate, loadReach, withOpenWorld } from './gate-actions.ts';
import { showDimension } from './open-world.ts';

export async function attachOpenWorld(): Promise<void> {
  if (!currentWorld()) await openWorldOfGate();
  if (currentWorld() && currentGate() && (await loadReach())) changeGate('Attach world', withOpenWorld);
}

async function openWorldOfGate(): Promise<void> {
  const gate = currentGate()!;
  const { kind, world } = gate.source;
  const [path] = await call('choosePaths', {
    title: world ? `Find “${world}”` : 'Open a world folder',
    pick: kind === 'schematic' ? 'file' : 'folder',
  });
  if (!path) return;
  const info = await call('openSource', path);
  const dimension = (
    info.dimensions.find(({ name }) => name === gate.source.dimension) ?? info.dimensions[0]!
  ).name;
  if (currentGate()?.id !== gate.id) return;
  // A world that was renamed or copied is still the gate's, but opening it as another would close the gate.
  if (!standsIn(gate, { info, dimension })) {
    const text = `It was made in ${world ? `“${world}”` : 'no world'}. It will stand at the same coordinates in this one.`;
    if (!(await ask(`Attach “${gate.name}” to “${info.name}”?`, text, { Attach: 'primary' }))) return;
    changeGroup('source', 'Attach world', { kind: info.kind, ...identityOf(info, dimension) });
  }
  await showDimension(info, dimension);
}
