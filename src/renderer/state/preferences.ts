import { create } from 'zustand';
import { preferencesSchema, type Preferences } from '../../preload/contract/preferences.ts';
import { attempt } from '../ui/notices.ts';
import { call } from './bridge.ts';

const SAVE_DELAY_MS = 500;

export const usePreferences = create<Preferences>(() => preferencesSchema.parse({}));

let saveTimer: number | undefined;

export function setPreferences(change: Partial<Preferences>): void {
  usePreferences.setState(change);
  clearTimeout(saveTimer);
  saveTimer = window.setTimeout(() => void attempt(savePreferences), SAVE_DELAY_MS);
}

export function savePreferences(): Promise<void> {
  return call('setPreferences', usePreferences.getState());
}
