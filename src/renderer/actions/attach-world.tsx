// Copying a gate's surroundings from its world, which is asked for if none is open.
import { partition } from 'es-toolkit';
import { identityOf } from '../../core/blocks/world-identity.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { call } from '../state/bridge.ts';
import { changeGroup } from '../state/details.ts';
import { currentGate } from '../state/work.ts';
import { currentWorld, standsIn } from '../state/world.ts';
import { Button } from '../ui/button.tsx';
import { ask, Dialog, showDialog } from '../ui/dialog.tsx';
import { Names } from '../ui/layout.tsx';
import { changeGate, loadReach, withOpenWorld } from './gate-actions.ts';
import { showDimension } from './open-world.ts';

export async function attachOpenWorld(): Promise<void> {
  if (!currentWorld()) await openWorldOfGate();
  if (currentWorld() && currentGate() && (await loadReach())) changeGate('Attach world', withOpenWorld);
}

async function openWorldOfGate(): Promise<void> {
  const gate = currentGate()!;
  const { world } = gate.source;
  const path = await chooseWorld(gate);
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

const MOST_OFFERED = 8;
const BROWSE = '';

/** From the recent ones, those of the gate's own name first, or else from the system's dialog. */
async function chooseWorld({ source: { kind, world } }: Gate): Promise<string | undefined> {
  const title = world ? `Find “${world}”` : 'Choose the world that it stands in';
  const recent = partition(await call('recentSources'), ({ name }) => name === world)
    .flat()
    .slice(0, MOST_OFFERED);
  const chosen =
    recent.length === 0
      ? BROWSE
      : await showDialog<string>((close) => (
          <Dialog
            title={title}
            onDismiss={close}
            buttons={
              <>
                <Button onPress={() => close()}>Cancel</Button>
                <Button onPress={() => close(BROWSE)}>Browse…</Button>
              </>
            }
          >
            <ul aria-label="Recent worlds">
              {recent.map(({ path, name, gameVersion }) => (
                <li key={path}>
                  <button type="button" className="list-button" onClick={() => close(path)}>
                    <Names name={name} detail={[gameVersion, path]} />
                  </button>
                </li>
              ))}
            </ul>
          </Dialog>
        ));
  if (chosen !== BROWSE) return chosen;
  return (await call('choosePaths', { title, pick: kind === 'schematic' ? 'file' : 'folder' }))[0];
}
