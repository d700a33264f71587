import type { Migration } from '../base/migrate.ts';

/** The first entry takes version 1 to version 2, and so on. */
export const GATE_MIGRATIONS: readonly Migration[] = [
  // Version 2 only adds fields, but the first release would play a gate that has them wrongly.
  (gate) => gate,
];
