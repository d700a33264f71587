// The gates that stand on a server and are no part of an upload, for its gates to be checked against.
import { memoize } from 'es-toolkit';
import { contains, grow } from '../../core/blocks/box.ts';
import { mayCollide, rangeOf } from '../../core/findings/neighbours.ts';
import type { Gate } from '../../core/gate/gate.ts';
import { remoteKey, type RemoteGate } from '../../core/servers/dialect.ts';
import { gateOrNothing, mayBeOneWorld } from './match.ts';
import type { Survey } from './survey.ts';

/** A leaf reaches out once to its hinge, and from there at most twice as far as it swings. */
const REACHES = 3;

/**
 * Only those near enough to matter are read, and each once.
 * @param replaced Those that gates of the upload stand for.
 */
export function serverNeighbours(
  server: Survey,
  replaced: ReadonlySet<RemoteGate | undefined>,
): (gate: Gate, world: string | undefined) => Promise<Gate[]> {
  const others = server.remotes.filter((remote) => !replaced.has(remote));
  const read = memoize(async (remote: RemoteGate): Promise<Gate | undefined> => {
    const gate = gateOrNothing(server, await server.client.read(remote));
    // Under its own id, a collision that the user has accepted stays accepted.
    const id = remote.tag ?? `server-${remoteKey(remote.ref)}`;
    return gate && { ...gate, id, name: `${gate.name} (on the server)` };
  });
  return async (gate, world) => {
    const found: Gate[] = [];
    for (const remote of others) {
      const { anchor, reach, travel = 0 } = remote;
      if (!anchor || !mayBeOneWorld(remote.world, world)) continue;
      if (!contains(grow(rangeOf(gate), REACHES * reach + travel), ...anchor)) continue;
      const other = await read(remote);
      if (!other) continue;
      // The server's name for a world counts for more than the name of the save that a gate came from.
      const isSameWorld = other.source.kind === 'server' || Boolean(remote.world && world);
      const placed = isSameWorld
        ? { ...other, source: { ...gate.source, origin: other.source.origin } }
        : other;
      if (mayCollide(gate, placed)) found.push(placed);
    }
    return found;
  };
}
