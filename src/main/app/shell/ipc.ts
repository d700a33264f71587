// The one place where messages from the window arrive. Each has its sender and its arguments checked.
import { ipcMain, type BrowserWindow, type IpcMainEvent } from 'electron';
import { z } from 'zod';
import { describeIssues, messageOf } from '../../../core/base/errors.ts';
import { CHANNELS, type Reply } from '../../../preload/contract/bridge.ts';
import {
  CALLS,
  type CallName,
  type CheckedArgs,
  type ProgressOf,
  type ResultOf,
} from '../../../preload/contract/calls.ts';
import { requestOpen } from './open-requests.ts';
import { isOurPage } from './protocol.ts';
import { send } from './window.ts';

interface CallContext<Progress = never> {
  readonly window: BrowserWindow;
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
}

/** The handlers of one table of calls. */
export type Handlers<Table = typeof CALLS> = {
  readonly [Name in keyof Table & CallName]: (
    args: CheckedArgs<Name>,
    context: CallContext<ProgressOf<Name>>,
  ) => ResultOf<Name> | Promise<ResultOf<Name>>;
};

export function answerCalls(window: BrowserWindow, handlers: Handlers): void {
  const running = new Map<unknown, AbortController>();
  const isOurs = ({ senderFrame }: IpcMainEvent): boolean =>
    !window.isDestroyed() && senderFrame === window.webContents.mainFrame && isOurPage(senderFrame.url);

  const answer = async (callId: number, name: CallName, args: unknown): Promise<Reply> => {
    if (!Object.hasOwn(CALLS, name)) return { ok: false, message: 'There is no such call.' };
    const checked = CALLS[name].args.safeParse(args);
    if (!checked.success) return { ok: false, message: describeIssues(checked.error) };

    const controller = new AbortController();
    running.set(callId, controller);
    try {
      const handler = handlers[name] as (args: unknown, context: CallContext<unknown>) => unknown;
      const report = (progress: unknown): void => send(window, { kind: 'progress', callId, progress });
      return { ok: true, value: await handler(checked.data, { window, signal: controller.signal, report }) };
    } catch (error) {
      return { ok: false, message: messageOf(error) };
    } finally {
      running.delete(callId);
    }
  };

  ipcMain.on(CHANNELS.call, (event, callId: number, name: CallName, args: unknown) => {
    if (isOurs(event))
      void answer(callId, name, args).then((reply) => send(window, { kind: 'reply', callId, reply }));
  });
  ipcMain.on(CHANNELS.cancel, (event, callId: unknown) => {
    if (isOurs(event)) running.get(callId)?.abort();
  });
  ipcMain.on(CHANNELS.drop, (event, paths: unknown) => {
    if (isOurs(event)) requestOpen(window, z.array(z.string()).catch([]).parse(paths));
  });
}
