import { create } from 'zustand';
import { watched } from './app-state.ts';

export type PageId = 'home' | 'workspace' | 'library' | 'uploads';
export type ModeId = 'capture' | 'animate' | 'edit' | 'rehearse' | 'course';

export const useNavigation = watched(
  create<{ readonly page: PageId; readonly mode: ModeId }>(() => ({ page: 'home', mode: 'capture' })),
);

export function showPage(page: PageId): void {
  useNavigation.setState({ page });
}

export function showMode(mode: ModeId): void {
  useNavigation.setState({ page: 'workspace', mode });
}

export function isInWorkspace(): boolean {
  return useNavigation.getState().page === 'workspace';
}

export function isInMode(mode: ModeId): boolean {
  return isInWorkspace() && useNavigation.getState().mode === mode;
}
