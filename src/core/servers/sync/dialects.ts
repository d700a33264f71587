// Every kind of server.
import type { Dialect, DialectName } from '../dialect.ts';
import { KNK } from '../knk/knk.ts';
import { SPEC } from '../spec/spec.ts';

export const DIALECTS: Record<DialectName, Dialect> = { spec: SPEC, knk: KNK };
