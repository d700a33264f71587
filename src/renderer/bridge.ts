import { GatewrightError } from '../core/errors.ts';
import type { AppEvent, Bridge } from '../preload/contract/bridge.ts';
import type { CallName, ProgressOf, ResultOf, SentArgs } from '../preload/contract/calls.ts';

export const bridge = (window as unknown as { gatewright: Bridge }).gatewright;

export interface CallOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

const progressListeners = new Map<number, (progress: never) => void>();
let lastCallId = 0;

/** Asks the main process for something. A failure there is thrown here, with its message. */
export async function call<Name extends CallName>(
  name: Name,
  ...[args, options = {}]: undefined extends SentArgs<Name>
    ? [args?: SentArgs<Name>, options?: CallOptions<ProgressOf<Name>>]
    : [args: SentArgs<Name>, options?: CallOptions<ProgressOf<Name>>]
): Promise<ResultOf<Name>> {
  const callId = ++lastCallId;
  const cancel = (): void => bridge.cancel(callId);
  options.signal?.addEventListener('abort', cancel);
  if (options.onProgress) progressListeners.set(callId, options.onProgress);
  try {
    const reply = await bridge.call(callId, name, args);
    if (!reply.ok) throw new GatewrightError(reply.message);
    return reply.value as ResultOf<Name>;
  } finally {
    progressListeners.delete(callId);
    options.signal?.removeEventListener('abort', cancel);
  }
}

export function onAppEvent<Kind extends AppEvent['kind']>(
  kind: Kind,
  listener: (event: Extract<AppEvent, { kind: Kind }>) => void,
): void {
  bridge.onEvent((event) => {
    if (event.kind === kind) listener(event as Extract<AppEvent, { kind: Kind }>);
  });
}

onAppEvent('progress', ({ callId, progress }) => progressListeners.get(callId)?.(progress as never));
