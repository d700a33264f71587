// Writing gates and blocks as schematics and data packs.
import type { Feature } from '../../state/feature.ts';
import { EXPORT_COMMANDS } from './export-commands.ts';

export const EXPORT_FEATURE: Feature = { commands: EXPORT_COMMANDS };
