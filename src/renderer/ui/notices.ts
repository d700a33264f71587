import { create } from 'zustand';
import { messageOf } from '../../core/base/errors.ts';

export type Tone = 'error' | 'warning' | 'success' | 'info';

export interface Notice {
  readonly id: number;
  readonly tone: Tone;
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

const MOST_SHOWN = 3;
/** An error stays until it is dismissed, or another file is opened. */
const SECONDS_SHOWN = { success: 4, info: 8, warning: 15 };
const SECONDS_TO_ACT = 15;

export const useNotices = create<{ readonly notices: readonly Notice[] }>(() => ({ notices: [] }));
let lastId = 0;

export function notify(tone: Tone, text: string, action?: Notice['action']): void {
  const id = ++lastId;
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((notice) => notice.text !== text), { id, tone, text, action }].slice(
      -MOST_SHOWN,
    ),
  }));
  if (tone !== 'error') setTimeout(() => dismiss(id), (action ? SECONDS_TO_ACT : SECONDS_SHOWN[tone]) * 1000);
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** For when another file has been opened, which the errors so far were not about. */
export function dismissErrors(): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter(({ tone }) => tone !== 'error') }));
}

/** Runs what the user asked for, and tells them if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify('error', messageOf(error));
  }
}
