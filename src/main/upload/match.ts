// Finds a gate on a server that has no id of ours for it: from a second laptop, or made in game.
import { GatewrightError } from '../../core/base/errors.ts';
import { foldName } from '../../core/base/text.ts';
import { contains, grow } from '../../core/blocks/box.ts';
import { add, cellKey, subtract, type Vec3 } from '../../core/blocks/position.ts';
import { frameAt } from '../../core/frames/frame.ts';
import { closedBounds, originOf, type Gate } from '../../core/gate/gate.ts';
import { closedBlocksOf } from '../../core/gate/rigging.ts';
import type { RemoteGate } from '../../core/servers/dialect.ts';
import type { Survey } from './survey.ts';

export interface Match {
  readonly remote: RemoteGate;
  readonly by: 'cells' | 'name';
}

export class Matcher {
  readonly #survey: Survey;
  readonly #free: Set<RemoteGate>;
  /** The library knows these to be other gates of its own, so a shared name means nothing. */
  readonly #recorded: ReadonlySet<RemoteGate | undefined>;
  readonly #gates = new Map<RemoteGate, Gate | undefined>();

  /** @param taken Those that other rows have found by id. */
  constructor(survey: Survey, taken: ReadonlySet<RemoteGate | undefined>) {
    this.#survey = survey;
    this.#free = new Set(survey.remotes.filter((remote) => !taken.has(remote)));
    this.#recorded = new Set([...survey.records.keys()].map(survey.remoteOf));
  }

  /** The gate that shares most cells with this one. It is then taken. */
  async byCells(gate: Gate, world: string | undefined): Promise<Match | undefined> {
    if (this.#free.size === 0) return undefined;
    const [bounds, cells] = [closedBounds(gate), new Set(worldCells(gate).map(cellKey))];
    let best: { remote: RemoteGate; shared: number } | undefined;
    for (const remote of this.#free) {
      if (!remote.anchor || !mayBeOneWorld(remote.world, world)) continue;
      if (!contains(grow(bounds, remote.reach), ...subtract(remote.anchor, originOf(gate)))) continue;
      const other = await this.#gateOf(remote);
      if (other && other.source.kind !== 'server' && other.source.dimension !== gate.source.dimension)
        continue;
      const shared = (other ? worldCells(other) : [remote.anchor]).filter((cell) =>
        cells.has(cellKey(cell)),
      ).length;
      if (shared > (best?.shared ?? 0)) best = { remote, shared };
    }
    return this.#take(best?.remote, 'cells');
  }

  byName({ name, place }: Gate, world: string | undefined): Match | undefined {
    const [wanted, structure] = [foldName(name), foldName(place.structure)];
    const isNamesake = (remote: RemoteGate): boolean =>
      structure && remote.structure
        ? foldName(remote.structure) === structure && foldName(remote.name) === wanted
        : foldName(remote.name) === wanted ||
          (remote.sharedFields.length === 0 && foldName(remote.structure) === wanted);
    const found = [...this.#free].find(
      (remote) => !this.#recorded.has(remote) && mayBeOneWorld(remote.world, world) && isNamesake(remote),
    );
    return this.#take(found, 'name');
  }

  #take(remote: RemoteGate | undefined, by: Match['by']): Match | undefined {
    if (remote) this.#free.delete(remote);
    return remote && { remote, by };
  }

  async #gateOf(listed: RemoteGate): Promise<Gate | undefined> {
    if (!this.#gates.has(listed))
      this.#gates.set(listed, gateOrNothing(this.#survey, await this.#survey.client.read(listed)));
    return this.#gates.get(listed);
  }
}

/** Undefined for one that lacks blocks or an anchor. */
export function gateOrNothing({ client, places }: Survey, remote: RemoteGate | undefined): Gate | undefined {
  try {
    return remote && client.dialect.gateOf(remote.design, 'remote', places).gate;
  } catch (error) {
    if (error instanceof GatewrightError) return undefined;
    throw error;
  }
}

/** Whether two gates put the same blocks in the same cells, at rest and on the way, however each is anchored. */
export function playsTheSame(a: Gate, b: Gate): boolean {
  const frameText = (gate: Gate, share: number): string =>
    frameAt(gate, Math.round(gate.timing.durationTicks * share))
      .blocks.map(({ pos, state }) => `${cellKey(add(pos, originOf(gate)))} ${state}`)
      .join();
  return [0, 0.25, 0.5, 0.75, 1].every((share) => frameText(a, share) === frameText(b, share));
}

function worldCells(gate: Gate): Vec3[] {
  return closedBlocksOf(gate).map(({ pos }) => add(pos, originOf(gate)));
}

/** By the server's names for them, of which either may be unknown. */
export function mayBeOneWorld(a: string | null | undefined, b: string | undefined): boolean {
  return !a || !b || foldName(a) === foldName(b);
}
