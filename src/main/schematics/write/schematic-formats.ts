// Writes schematics. Start with the table of formats below. Each format has a file that writes a `Piece`: a box of
// blocks, which piece.ts builds.
import { gzipSync } from 'node:zlib';
import { writeWholeFile } from '../../storage/files.ts';
import type { Piece } from './piece.ts';
import { spongeV2, spongeV3 } from './sponge.ts';
import { structure } from './structure.ts';

export const SCHEMATIC_FORMATS = {
  schem: { name: 'Sponge schematic, version 3', extension: '.schem', encode: spongeV3 },
  'schem-v2': { name: 'Sponge schematic, version 2', extension: '.schem', encode: spongeV2 },
  nbt: { name: 'Structure', extension: '.nbt', encode: structure },
} as const;

export type SchematicFormat = keyof typeof SCHEMATIC_FORMATS;

export function writeSchematic(path: string, piece: Piece, format: SchematicFormat): void {
  writeWholeFile(path, gzipSync(SCHEMATIC_FORMATS[format].encode(piece)));
}
