import { GatewrightError } from '../../core/base/errors.ts';
import type { AppEvent, Bridge, Reply } from '../../preload/contract/bridge.ts';
import type { CallName, ProgressOf, ResultOf, SentArgs } from '../../preload/contract/calls.ts';

export const bridge = (globalThis as unknown as { gatewright: Bridge }).gatewright;

export interface CallOptions<Progress> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

interface Waiting {
  readonly onProgress: ((progress: never) => void) | undefined;
  readonly onReply: (reply: Reply) => void;
}

const listeners: ((event: AppEvent) => void)[] = [];
const waiting = new Map<number, Waiting>();
/** From the clock, so that a reloaded page takes no reply that was meant for the last. */
let lastCallId = Date.now() * 1000;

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
  try {
    const reply = await new Promise<Reply>((onReply) => {
      waiting.set(callId, { onProgress: options.onProgress, onReply });
      bridge.call(callId, name, args);
    });
    if (!reply.ok) throw new GatewrightError(reply.message);
    return reply.value as ResultOf<Name>;
  } finally {
    waiting.delete(callId);
    options.signal?.removeEventListener('abort', cancel);
  }
}

export function onAppEvent<Kind extends AppEvent['kind']>(
  kind: Kind,
  listener: (event: Extract<AppEvent, { kind: Kind }>) => void,
): void {
  listeners.push((event) => {
    if (event.kind === kind) listener(event as Extract<AppEvent, { kind: Kind }>);
  });
}

/** No call is answered before this. */
export function connectBridge(): void {
  // An event is copied for each listener across the bridge, so there is only one.
  bridge.onEvent((event) => listeners.forEach((listener) => listener(event)));
  onAppEvent('progress', ({ callId, progress }) => waiting.get(callId)?.onProgress?.(progress as never));
  onAppEvent('reply', ({ callId, reply }) => waiting.get(callId)?.onReply(reply));
}
