// All that crosses between the window and the main process. The calls themselves are listed in calls.ts.

export const CHANNELS = { call: 'call', cancel: 'cancel', drop: 'drop', event: 'event' } as const;

/** A thrown error would lose its fields on the way, so failures travel as values. */
export type Reply =
  { readonly ok: true; readonly value: unknown } | { readonly ok: false; readonly message: string };

export type AppEvent =
  /** It shares a channel with progress, so that it cannot overtake the last of that. */
  | { readonly kind: 'reply'; readonly callId: number; readonly reply: Reply }
  | { readonly kind: 'progress'; readonly callId: number; readonly progress: unknown }
  | { readonly kind: 'command'; readonly id: string }
  | { readonly kind: 'open'; readonly paths: readonly string[] }
  | { readonly kind: 'close-requested' };

/** `window.gatewright` */
export interface Bridge {
  readonly platform: string;
  call(callId: number, name: string, args: unknown): void;
  cancel(callId: number): void;
  /** Takes the `File`s of a drop, which come back as an `open` event. A file that a script made has no path. */
  drop(files: readonly object[]): void;
  onEvent(listener: (event: AppEvent) => void): void;
}
