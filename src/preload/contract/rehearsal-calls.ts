import { z } from 'zod';
import type { Scenario } from '../../core/rehearsal/scenario.ts';
import { takes } from './call.ts';

export const REHEARSAL_CALLS = {
  /** With the gates that it points to, and the file of the first if it has one. */
  readScenario: takes(z.string()).gives<{ scenario: Scenario; gatePath: string | null }>(),
};
