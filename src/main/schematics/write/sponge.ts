// Sponge schematics, for WorldEdit and the tools that follow it.
import type { BlockState } from '../../../core/blocks/block-state.ts';
import { subtract, type Vec3 } from '../../../core/blocks/position.ts';
import { bitsFor } from '../../blocks/packing.ts';
import { tag, writeNbt, type Compound, type Tag } from '../../nbt/nbt.ts';
import { posInPiece, type Piece } from './piece.ts';

const NO_OFFSET: Vec3 = [0, 0, 0];

/** Uncompressed. WorldEdit reads it from 7.3 on. */
export function spongeV3(piece: Piece): Buffer {
  const { origin, pasteOffset } = piece;
  const offset = pasteOffset ?? NO_OFFSET;
  const { Palette, Data } = blocksOf(piece);
  const entities = [...piece.blockEntities].map(([cell, { id, ...tags }]) => ({
    Pos: tag.intArray(posInPiece(piece, cell)),
    Id: id!,
    Data: tag.compound(tags),
  }));
  const schematic = {
    ...header(piece, 3),
    Metadata: tag.compound({
      Name: tag.string(piece.name),
      ...(origin && { WorldEdit: tag.compound({ Origin: tag.intArray(subtract(origin, offset)) }) }),
    }),
    Offset: tag.intArray(offset),
    Blocks: tag.compound({ Palette, Data, BlockEntities: tag.list('compound', entities) }),
  };
  return writeNbt({ Schematic: tag.compound(schematic) });
}

/** Uncompressed. */
export function spongeV2(piece: Piece): Buffer {
  const { origin, pasteOffset } = piece;
  const [x, y, z] = pasteOffset ?? NO_OFFSET;
  const { Palette, Data, length } = blocksOf(piece);
  const entities = [...piece.blockEntities].map(([cell, { id, ...tags }]) => ({
    ...tags,
    Pos: tag.intArray(posInPiece(piece, cell)),
    Id: id!,
  }));
  const schematic = {
    ...header(piece, 2),
    Metadata: tag.compound({
      Name: tag.string(piece.name),
      // These mark `Offset` as a real position, even where it is 0,0,0.
      ...(origin && { WEOffsetX: tag.int(x), WEOffsetY: tag.int(y), WEOffsetZ: tag.int(z) }),
    }),
    Offset: tag.intArray(origin ?? NO_OFFSET),
    PaletteMax: tag.int(length),
    Palette,
    BlockData: Data,
    BlockEntities: tag.list('compound', entities),
  };
  return writeNbt(schematic, 'Schematic');
}

function header({ dataVersion, size }: Piece, version: number): Compound {
  const unsigned = (side: number): Tag => tag.short((side << 16) >> 16);
  return {
    Version: tag.int(version),
    DataVersion: tag.int(dataVersion),
    Width: unsigned(size[0]),
    Height: unsigned(size[1]),
    Length: unsigned(size[2]),
  };
}

function blocksOf({ palette, cells }: Piece): { Palette: Tag; Data: Tag; length: number } {
  // A palette here is a map, so a state that the piece lists twice must become one entry.
  const entries = new Map<BlockState, number>();
  const renumbered = palette.map((state) => entries.get(state) ?? entries.set(state, entries.size).size - 1);
  const varints = Buffer.allocUnsafe(cells.length * Math.ceil(bitsFor(entries.size) / 7));
  let at = 0;
  for (const cell of cells) {
    let rest = renumbered[cell]!;
    for (; rest >= 0x80; rest >>= 7) varints[at++] = rest | 0x80;
    varints[at++] = rest;
  }
  return {
    Palette: tag.compound(Object.fromEntries([...entries].map(([state, index]) => [state, tag.int(index)]))),
    Data: tag.byteArray(varints.subarray(0, at)),
    length: entries.size,
  };
}
