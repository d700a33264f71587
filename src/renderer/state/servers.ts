// The server profiles, and which one is chosen. No secret is ever in here.
import { create } from 'zustand';
import { BUILT_IN_ID, withWorlds, type WorldMapping } from '../../core/servers/profile.ts';
import type { ListedServer } from '../../preload/contract/server-calls.ts';
import { call } from './bridge.ts';
import { setPreferences, usePreferences } from './preferences.ts';

interface ServersState {
  readonly servers: readonly ListedServer[];
  /** Goes up when the user changes a profile, so that what was asked of it is asked again. */
  readonly version: number;
}

export const useServers = create<ServersState>(() => ({ servers: [], version: 0 }));

export async function loadServers(): Promise<void> {
  useServers.setState({ servers: await call('servers') });
}

export async function serversChanged(): Promise<void> {
  await loadServers();
  useServers.setState(({ version }) => ({ version: version + 1 }));
}

export function chosenServer(): ListedServer | undefined {
  return useServers.getState().servers.find(({ id }) => id === usePreferences.getState().serverId);
}

export function useChosenServer(): ListedServer | undefined {
  const serverId = usePreferences((preferences) => preferences.serverId);
  return useServers(({ servers }) => servers.find(({ id }) => id === serverId));
}

export function chooseServer(serverId: string | null): void {
  setPreferences({ serverId });
}

export async function startBuiltInServer(): Promise<void> {
  await call('startBuiltInServer');
  await loadServers();
}

export async function chooseBuiltInServer(): Promise<void> {
  await startBuiltInServer();
  chooseServer(BUILT_IN_ID);
}

export async function mapWorld(mapping: WorldMapping): Promise<void> {
  await call('saveServer', { profile: withWorlds(chosenServer()!, [mapping]) });
  await serversChanged();
}
