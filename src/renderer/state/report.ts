// The report of the last work on a server, which the Uploads page shows in front of the plan.
import { create } from 'zustand';
import type { Report } from '../../core/servers/sync/plan.ts';
import { showPage } from './navigation.ts';

export interface ShownReport {
  readonly title: string;
  readonly report: Report;
  /** Whether it is of the upload that is being planned. */
  readonly endsPlan?: boolean;
  /** Does the same again, over what other people have changed. */
  readonly force?: () => Promise<void>;
}

export const useReport = create<{ readonly shown: ShownReport | null }>(() => ({ shown: null }));

export function showReport(shown: ShownReport | null): void {
  useReport.setState({ shown });
  showPage('uploads');
}

export function dropReport(): void {
  useReport.setState({ shown: null });
}
