// A server of either dialect behind a proxy, with the same handles on both.
import { onTestFinished } from 'vitest';
import { placedBlocks } from '../src/core/gate/leaf.ts';
import { openLibraryDatabase } from '../src/main/library/database.ts';
import { profileAt } from '../src/main/upload/profiles.ts';
import { runUpload } from '../src/main/upload/run.ts';
import { startServer } from '../src/server/start-server.ts';
import { rectangularGate } from './gates.ts';
import { startProxy } from './http.ts';
import { ACCOUNT, startKnk } from './knk-stand-in.ts';

export const DIALECTS = ['spec', 'knk'];

/** `api('PUT gates/1', body)` gives the status and the parsed body. */
export function apiAt(url) {
  return async (request, body) => {
    const [method, path] = request.split(' ');
    const reply = await fetch(`${url}/api/${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const text = await reply.text();
    return { status: reply.status, body: text ? JSON.parse(text) : undefined };
  };
}

export async function startBuiltIn(options = {}) {
  const server = await startServer({ database: ':memory:', ...options });
  onTestFinished(() => server.close());
  return { url: server.url, api: apiAt(server.url) };
}

async function specServer() {
  const { url, api } = await startBuiltIn();
  await api('PUT districts/1', { name: 'Old Town' });
  await api('PUT streets/1', { name: 'Keep Road' });
  await api('POST districts', { id: 8, name: 'Harbour' });
  await api('POST sieges', { name: 'Siege' });
  const gates = async () => (await api('GET gates')).body.items;
  return {
    url,
    api,
    /** The blocks in the world, by the rows of each gate. */
    async blocks() {
      const lines = [];
      for (const { id, anchorPoint } of await gates()) {
        const { x, y, z } = JSON.parse(anchorPoint);
        for (const { blockRef, ...row } of (await api(`GET gates/${id}/snapshots`)).body) {
          const state =
            blockRef.namespaceKey + (blockRef.blockStateString && `[${blockRef.blockStateString}]`);
          lines.push(`${[x + row.relativeX, y + row.relativeY, z + row.relativeZ]} ${state}`);
        }
      }
      return lines.sort();
    },
    parts: gates,
    count: async () => (await gates()).length,
    change: async (fields) => api(`PUT gates/${(await gates())[0].id}`, fields),
    startSiege: async () => api(`PUT gates/${(await gates())[0].id}/siege`, { currentSiegeId: 1 }),
    async clear() {
      for (const { id } of await gates()) await api(`DELETE gates/${id}`);
      for (const { id } of (await api('GET MinecraftBlockRefs')).body)
        await api(`DELETE MinecraftBlockRefs/${id}`);
    },
  };
}

async function knkServer() {
  const knk = await startKnk();
  const parts = () => [...knk.doors.values()];
  return {
    ...knk,
    secret: { token: ACCOUNT.apiKey },
    blocks: () =>
      parts()
        .flatMap((door) =>
          door.snapshots.map((row) => `${[row.worldX, row.worldY, row.worldZ]} ${row.blockDataJson}`),
        )
        .sort(),
    parts,
    count: () => knk.structures.size,
    change: (fields) => Object.assign(parts()[0], fields),
    startSiege: () => ([...knk.structures.values()][0].currentSiegeId = 1),
    clear: () => [knk.structures, knk.doors].forEach((table) => table.clear()),
  };
}

export async function startDialect(dialect) {
  const server = await (dialect === 'knk' ? knkServer() : specServer());
  const proxy = await startProxy(server.url);
  /** A library of its own. */
  const laptop = (profile = {}) => {
    const db = openLibraryDatabase(':memory:');
    onTestFinished(() => db.close());
    const worlds = [{ world: 'Castle', dimension: 'minecraft:overworld', serverWorld: 'world' }];
    const endpoint = {
      db,
      profile: { ...profileAt(db, proxy.url), worlds, ...profile },
      secret: server.secret,
      backoffMs: 0,
    };
    const upload = (gates, options, task) => runUpload(endpoint, sourcesOf(gates), options, task);
    /** The same library, signed in as a user where the server has accounts. */
    const admin = {
      ...endpoint,
      ...(dialect === 'knk' && {
        profile: { ...endpoint.profile, login: ACCOUNT.login },
        secret: { password: ACCOUNT.password },
      }),
    };
    return { endpoint, admin, upload };
  };
  const writes = () => proxy.log.filter((line) => !/^GET|\/search$|\/Auth\//.test(line));
  return { server, proxy, laptop, writes, ...laptop() };
}

/** The n-th gate of a castle wall, with its place named. */
export function wallGate(n, { place, ...rest } = {}) {
  return rectangularGate({
    id: `gate-${n}`,
    name: `Gate ${n}`,
    anchor: [100 + 20 * n, 64, -100],
    source: { kind: 'world', world: 'Castle' },
    place: { district: 'Old Town', street: 'Keep Road', ...place },
    ...rest,
  });
}

export const sourcesOf = (gates) => gates.map((gate) => ({ gate }));
export const outcomesOf = ({ rows }) =>
  rows.map(({ outcome, message }) => (outcome === 'failed' ? message : outcome));
export const blocksOf = (gates) =>
  gates
    .flatMap(({ leaves }) => leaves.flatMap(placedBlocks))
    .map(({ pos, state }) => `${pos} ${state}`)
    .sort();
