import { useEffect, useMemo, useState } from 'react';
import { messageOf } from '../../../core/base/errors.ts';
import type { UploadPlan, UploadProgress } from '../../../core/servers/sync/plan.ts';
import type { GateChoice } from '../../../preload/contract/upload-calls.ts';
import { call } from '../../state/bridge.ts';
import { useLibraryVersion } from '../../state/library.ts';
import { chosenServer, loadServers, useServers } from '../../state/servers.ts';
import { useUpload } from './upload-state.ts';

export interface Planning {
  /** The last plan stays while the next is made. */
  readonly plan?: UploadPlan | undefined;
  readonly error?: string | undefined;
  /** Whether the plan or the error answers the latest edit. Only such a plan may be run. */
  readonly isCurrent: boolean;
  /** From 0 to 1, once it is known. */
  readonly progress: number | undefined;
  readonly planAgain: () => void;
}

/** Plans again after each edit, and gives up a plan that an edit has overtaken. */
export function usePlan(serverId: string, gates: GateChoice): Planning {
  const options = useUpload((state) => state.options);
  const [tries, setTries] = useState(0);
  const version = tries + useLibraryVersion() + useServers((state) => state.version);
  const request = useMemo(
    () => ({ args: { serverId, gates, options }, version }),
    [serverId, gates, options, version],
  );
  const [answer, setAnswer] = useState<Pick<Planning, 'plan' | 'error'> & { readonly request?: object }>({});
  const [progress, setProgress] = useState<number>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = ({ done, total }: UploadProgress): void => {
      if (!signal.aborted) setProgress(done / total);
    };
    const plan = async (): Promise<UploadPlan> => {
      const made = await call('planUpload', request.args, { signal, onProgress });
      if (made.dialect !== chosenServer()?.dialect) await loadServers();
      return made;
    };
    const settle = (result: Pick<Planning, 'plan' | 'error'>): void => {
      if (signal.aborted) return;
      setAnswer({ ...result, request });
      setProgress(undefined);
    };
    plan().then(
      (made) => settle({ plan: made }),
      (error) => settle({ error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [request]);

  const isCurrent = answer.request === request;
  return {
    plan: answer.plan,
    error: isCurrent ? answer.error : undefined,
    isCurrent,
    progress,
    planAgain: () => setTries(tries + 1),
  };
}
