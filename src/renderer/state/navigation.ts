import { create } from 'zustand';

export type PageId = 'home' | 'workspace' | 'library' | 'uploads';
export type ModeId = 'capture' | 'animate' | 'edit' | 'rehearse' | 'course';

export interface Navigation {
  readonly page: PageId;
  readonly mode: ModeId;
  readonly isMapShown: boolean;
}

export const useNavigation = create<Navigation>(() => ({ page: 'home', mode: 'capture', isMapShown: false }));

export function showPage(page: PageId): void {
  useNavigation.setState({ page });
}

export function showMode(mode: ModeId): void {
  useNavigation.setState({ page: 'workspace', mode });
}

export function showMap(isMapShown: boolean): void {
  useNavigation.setState({ isMapShown });
}

export function isInWorkspace({ page }: Navigation): boolean {
  return page === 'workspace';
}

export function isInMode({ page, mode }: Navigation, ...modes: ModeId[]): boolean {
  return page === 'workspace' && modes.includes(mode);
}
