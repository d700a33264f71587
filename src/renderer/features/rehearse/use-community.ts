// The chosen server's clans and users. With none to be had, the panels take typed values.
import { useCallback } from 'react';
import type { Community } from '../../../core/servers/community.ts';
import { DIALECTS } from '../../../core/servers/sync/dialects.ts';
import type { ListedServer } from '../../../preload/contract/server-calls.ts';
import { call } from '../../state/bridge.ts';
import { useChosenServer, useServers } from '../../state/servers.ts';
import { useLoaded } from '../../ui/use-loaded.ts';

const NOBODY: Community = { clans: [], users: [] };

/** The chosen server, if it is of a kind that lists clans, users and sieges. */
export function useCommunityServer(): ListedServer | undefined {
  const server = useChosenServer();
  return server?.dialect && DIALECTS[server.dialect].hasCommunity ? server : undefined;
}

export function useCommunity(): Community & { readonly error?: string | undefined } {
  const id = useCommunityServer()?.id;
  const { value, error } = useLoaded(
    useCallback(
      async (signal: AbortSignal) => ({ id, ...(id ? await call('community', id, { signal }) : NOBODY) }),
      [id],
    ),
    useServers((state) => state.version),
  );
  return { ...(value && value.id === id ? value : NOBODY), error };
}
