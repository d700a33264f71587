// Keeps the work's gates in step with the library's gates of the same world.
import { isEqual, partition, pick } from 'es-toolkit';
import { identityOf, type WorldIdentity } from '../../core/blocks/world-identity.ts';
import { serializeGate } from '../../core/gate/gate-json.ts';
import type { Gate } from '../../core/gate/gate.ts';
import type { GateSummary } from '../../core/library/listing.ts';
import { call } from '../state/bridge.ts';
import { filePathOf, isSaved, markAllSaved } from '../state/saved.ts';
import { changeWork, currentWork, rewriteHistory, withGates } from '../state/work.ts';
import { currentWorld } from '../state/world.ts';

/** The open world, or else the one that the open gates were made in. */
export function worldInScope(): WorldIdentity | null {
  const world = currentWorld();
  if (world) return identityOf(world.info, world.dimension);
  const [first] = currentWork().gates.values();
  return first?.source.world ? first.source : null;
}

/** The library's revision of each gate when it was last looked at. */
const revisions = new Map<string, number>();
let latest: Promise<void> = Promise.resolve();

/** One at a time, and each looks afresh. A library that cannot be opened says so on its own page. */
export function followLibrary(): Promise<void> {
  return (latest = latest.then(follow).catch(() => {}));
}

async function follow(): Promise<void> {
  const scope = worldInScope();
  const query = scope ? pick(scope, ['world', 'worldId']) : { ids: [...currentWork().gates.keys()] };
  const listed = (await call('gateSummaries', query)).filter(
    ({ dimension }) => !scope || dimension === scope.dimension,
  );
  const isNews = ({ id, revision }: GateSummary): boolean =>
    !currentWork().gates.has(id) || (revisions.get(id) ?? revision) !== revision;
  const loaded = [];
  for (const { id } of listed.filter(isNews)) loaded.push(await call('loadGate', { id }));
  if (!isEqual(worldInScope(), scope)) return;

  const { gates, selected } = currentWork();
  const [changed, added] = partition(loaded, ({ gate }) => gates.has(gate.id));
  const ids = new Set(listed.map(({ id }) => id));
  const gone = [...gates.values()].filter(
    (gate) =>
      revisions.has(gate.id) &&
      !ids.has(gate.id) &&
      isSaved(gate) &&
      !filePathOf(gate) &&
      !selected.includes(gate.id),
  );
  for (const { id, revision } of listed) revisions.set(id, revision);
  if (added.length + gone.length > 0) {
    markAllSaved(added.map(({ gate, summary }) => ({ gate, path: summary.filePath })));
    rewriteHistory((work) => {
      const all = new Map([...added.map(({ gate }) => [gate.id, gate] as const), ...work.gates]);
      for (const { id } of gone) all.delete(id);
      return { ...work, gates: all, selected: work.selected.filter((id) => all.has(id)) };
    });
  }
  takeUp(changed.map(({ gate }) => gate));
}

/** Or the next save or upload would take the library's new revision back. Unsaved changes are left as they are. */
function takeUp(revised: readonly Gate[]): void {
  const work = currentWork();
  const gates = revised.filter((gate) => {
    const held = work.gates.get(gate.id)!;
    return (
      isSaved(held) && gate.id !== work.wizard?.details.id && serializeGate(gate) !== serializeGate(held)
    );
  });
  if (gates.length === 0) return;
  markAllSaved(gates.filter((gate) => !filePathOf(gate)).map((gate) => ({ gate, path: null })));
  changeWork('Follow the library', withGates(work, gates));
}
