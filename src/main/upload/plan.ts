// Compares gates with a server. Nothing is written, on either side.
import { setImmediate as breathe } from 'node:timers/promises';
import pLimit from 'p-limit';
import { describeIssues, GatewrightError, messageOf } from '../../core/base/errors.ts';
import { isSameWorld } from '../../core/blocks/world-identity.ts';
import { neighboursOf } from '../../core/findings/neighbours.ts';
import { isUnplaced, type Gate } from '../../core/gate/gate.ts';
import type { Dialect, DialectName, RemoteGate } from '../../core/servers/dialect.ts';
import { type MissingPlace, type Places } from '../../core/servers/places.ts';
import { suggestServerWorld, type WorldMapping } from '../../core/servers/profile.ts';
import type { UploadPlan } from '../../core/servers/sync/plan.ts';
import {
  applyEdit,
  mergeEdits,
  uploadOptionsSchema,
  type UploadOptions,
  type UploadSource,
} from '../../core/servers/sync/request.ts';
import { listGateFiles, readGateFile } from '../library/gate-files.ts';
import { ServerError } from '../servers/server-error.ts';
import { checkAfresh } from './checker.ts';
import { connect, type Endpoint, type Task } from './connect.ts';
import { Matcher, mayBeOneWorld } from './match.ts';
import { missingPlacesOf, neededPlaces, withNewPlaces } from './new-places.ts';
import { EMPTY_ROW, planRow, type Candidate, type Step } from './plan-row.ts';
import { worldOf } from './prepare.ts';
import { serverNeighbours } from './server-neighbours.ts';
import { survey, type Survey } from './survey.ts';

const UNPLACED = 'It has no place in a world yet. Stamp it into one, and upload that copy.';

/** Tries a profile: signs in, and tells which API it reached and which places it has. */
export async function inspectServer(
  endpoint: Endpoint,
  task: Task = {},
): Promise<{ dialect: DialectName; places: Places }> {
  const client = await connect(endpoint, task);
  return { dialect: client.dialect.name, places: await client.places() };
}

/** A file that cannot be read becomes a blocked row, and does not stop the rest. */
export function sourcesFromFiles(paths: readonly string[]): UploadSource[] {
  return listGateFiles(paths).map((path) => {
    try {
      return { gate: readGateFile(path), path };
    } catch (error) {
      return { path, error: messageOf(error) };
    }
  });
}

export async function planUpload(
  endpoint: Endpoint,
  sources: readonly UploadSource[],
  options: UploadOptions = {},
  task: Task = {},
): Promise<UploadPlan> {
  return (await planSteps(await survey(endpoint, task), sources, options, task)).plan;
}

export async function planSteps(
  found: Survey,
  sources: readonly UploadSource[],
  options: UploadOptions,
  { signal, onProgress, check = checkAfresh }: Task,
): Promise<{ plan: UploadPlan; steps: Step[] }> {
  const { data: rules, error } = uploadOptionsSchema.safeParse(options);
  if (error) throw new GatewrightError(`The upload's options are not valid. ${describeIssues(error)}`);

  const dimensions = new Set(
    sources.flatMap(({ gate }) => (gate && !isUnplaced(gate) ? gate.source.dimension : [])),
  );
  if (rules.all.worldName && dimensions.size > 1) {
    throw new GatewrightError(
      `One world name cannot stand for ${[...dimensions].join(' and ')}. Upload each dimension apart.`,
    );
  }

  const entries = await matchAll(
    found,
    sources.map((source): Candidate | Step => {
      if (!source.gate) return blocked('', source.path, source.path, source.error);
      // Refused before matching, or its placeholder position could match another gate on the server.
      if (isUnplaced(source.gate))
        return blocked(source.gate.id, source.gate.name, source.path ?? null, UNPLACED);
      const own = Object.hasOwn(rules.edits, source.gate.id) ? rules.edits[source.gate.id] : undefined;
      const edit = mergeEdits(rules.all, own);
      return { gate: applyEdit(source.gate, edit, found.places), path: source.path ?? null, edit };
    }),
  );

  const candidates = entries.filter((entry): entry is Candidate => !('row' in entry));
  const { dialect } = found.client;
  const missingPlaces = missingPlacesOf(found, candidates);
  const places =
    rules.createPlaces && dialect.createsPlaces ? withNewPlaces(found.places, missingPlaces) : found.places;
  const server = { ...found, places };
  const neighboursIn = neighbourFinder(server, candidates);
  let done = 0;
  let outage: ServerError | undefined;
  const stepOf = async (candidate: Candidate): Promise<Step> => {
    const { gate, path, match } = candidate;
    try {
      const remote = match && (await server.client.read(match.remote));
      const read = match && remote && { ...match, remote };
      return planRow(
        server,
        { ...candidate, match: read, neighbours: await neighboursIn(gate) },
        rules,
        check,
      );
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ServerError && error.status === undefined) outage = error;
      return blocked(gate.id, gate.name, path, messageOf(error));
    }
  };
  const steps = await pLimit(server.profile.concurrency).map(entries, async (entry) => {
    // Checking is synchronous, so this is where a cancellation gets its turn.
    await breathe();
    signal?.throwIfAborted();
    if (outage) throw outage;
    const step = 'row' in entry ? entry : await stepOf(entry);
    onProgress?.({ phase: 'comparing', done: ++done, total: entries.length });
    return step;
  });

  const rows = steps.map(({ row }) => row);
  return {
    steps,
    plan: {
      url: server.profile.url,
      dialect: dialect.name,
      places,
      missingPlaces,
      newPlaces: neededPlaces(places, rows).map(({ kind, name }) => ({ kind, name })),
      unmappedWorlds: unmappedWorlds(steps),
      notes: notesOn(dialect, missingPlaces),
      rows,
    },
  };
}

function notesOn({ caution, createsPlaces, label }: Dialect, missing: readonly MissingPlace[]): string[] {
  return [
    missing.length > 0 &&
      !createsPlaces &&
      `Districts and streets cannot be created on ${label} from here. Pick ones that it has.`,
    caution,
  ].filter((note) => typeof note === 'string');
}

/** All ids are matched before any cells, and all cells before any names, so a weak match never takes a strong one's gate. */
async function matchAll(server: Survey, given: readonly (Candidate | Step)[]): Promise<(Candidate | Step)[]> {
  const claims = new Map<string | RemoteGate | undefined, Candidate>();
  const entries = given.map((entry) => {
    if ('row' in entry) return entry;
    const { gate, path } = entry;
    const remote = server.remoteOf(gate.id);
    const rival = claims.get(gate.id) ?? (remote && claims.get(remote));
    if (rival) {
      const kinship = rival.gate.id === gate.id ? 'has the same id as' : 'is the same gate on the server as';
      return blocked(
        gate.id,
        gate.name,
        path,
        `It ${kinship} ${rival.path ?? rival.gate.name}. Upload only one of them.`,
      );
    }
    claims.set(gate.id, entry).set(remote, entry);
    return remote
      ? { ...entry, match: { remote, by: remote.tag === gate.id ? ('id' as const) : ('record' as const) } }
      : entry;
  });

  const matcher = new Matcher(server, new Set(server.remotes.filter((remote) => claims.has(remote))));
  for (const pass of ['byCells', 'byName'] as const) {
    for (const [index, entry] of entries.entries()) {
      if ('row' in entry || entry.match) continue;
      entries[index] = {
        ...entry,
        match: await matcher[pass](entry.gate, worldOf(server, entry.gate, entry.edit)),
      };
    }
  }
  return entries;
}

/** A row that is left out counts as the server has it. Gates of the server's other worlds do not count. */
function neighbourFinder(server: Survey, candidates: readonly Candidate[]): (gate: Gate) => Promise<Gate[]> {
  const included = candidates.filter(({ edit }) => !edit.skip);
  const worlds = new Map(
    included.map(({ gate, edit, match }) => [gate, worldOf(server, gate, edit, match?.remote)]),
  );
  const gates = [...worlds.keys()];
  const onServer = serverNeighbours(server, new Set(included.map(({ match }) => match?.remote)));
  return async (gate) => [
    ...neighboursOf(gate, gates).filter((other) => mayBeOneWorld(worlds.get(gate), worlds.get(other))),
    ...(worlds.has(gate) ? await onServer(gate, worlds.get(gate)) : []),
  ];
}

function blocked(gateId: string, name: string, path: string | null, reason: string): Step {
  return { row: { ...EMPTY_ROW, gateId, name, path, action: 'blocked', reason } };
}

function unmappedWorlds(steps: readonly Step[]): WorldMapping[] {
  const worlds: WorldMapping[] = [];
  for (const { row, job } of steps) {
    if (!job || !row.missing.includes('worldName')) continue;
    const { source } = job.gate;
    if (worlds.some((each) => isSameWorld(each, source))) continue;
    worlds.push({
      world: source.world,
      worldId: source.worldId,
      dimension: source.dimension,
      serverWorld: suggestServerWorld(source),
    });
  }
  return worlds;
}
