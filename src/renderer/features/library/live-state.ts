// The chosen server's gates as they are now.
import { useEffect } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../../core/base/errors.ts';
import type { LiveGate } from '../../../core/servers/live.ts';
import { call } from '../../state/bridge.ts';
import { useLibraryVersion } from '../../state/library.ts';
import { useChosenServer, useServers } from '../../state/servers.ts';

const CALM_REFRESH_MS = 30_000;
const MOVING_REFRESH_MS = 3000;

export interface LiveGates {
  /** By the id of the library's gate. Undefined until the server has answered. */
  readonly byId?: ReadonlyMap<string, LiveGate> | undefined;
  readonly error?: string | undefined;
}

export const useLive = create<LiveGates>(() => ({}));
const useRefreshes = create<number>(() => 0);

export function forgetLive(): void {
  useLive.setState({}, true);
}

export function refreshLive(): void {
  useRefreshes.setState((refreshes) => refreshes + 1);
}

/** Keeps the store fresh while a component is shown. It stops at a failure, so that a wrong password locks nobody out. */
export function useLiveUpdates(): void {
  const serverId = useChosenServer()?.id;
  const version = useRefreshes() + useLibraryVersion() + useServers((state) => state.version);
  useEffect(() => {
    if (!serverId) return;
    const controller = new AbortController();
    const { signal } = controller;
    let timer: number | undefined;
    const show = (gates: readonly LiveGate[]): void => {
      if (signal.aborted) return;
      const byId = new Map(gates.flatMap((gate) => (gate.gateId ? [[gate.gateId, gate]] : [])));
      useLive.setState({ byId }, true);
      const isBusy = gates.some(({ position }) => position === 'opening' || position === 'closing');
      timer = window.setTimeout(refreshLive, isBusy ? MOVING_REFRESH_MS : CALM_REFRESH_MS);
    };
    call('liveGates', { serverId }, { signal }).then(show, (error) => {
      if (!signal.aborted) useLive.setState({ error: messageOf(error) }, true);
    });
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [serverId, version]);
}
