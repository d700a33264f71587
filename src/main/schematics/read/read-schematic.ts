// Reads schematics. Start here, where the format is recognised. Each format has a file that gives a `Schematic`, and
// schematic-source.ts serves that as chunks, like a world.
import { GatewrightError } from '../../../core/base/errors.ts';
import { COMPOUND, NbtView } from '../../nbt/nbt-view.ts';
import { inflateFile } from '../../storage/inflate.ts';
import { MAX_SCHEMATIC_BYTES } from '../../storage/limits.ts';
import { readLitematic } from './litematic.ts';
import { readMcedit } from './mcedit.ts';
import type { Schematic } from './schematic.ts';
import { readSponge } from './sponge.ts';
import { readStructure } from './structure.ts';

/** Tells the formats apart by their tags, since files are often given the wrong extension. */
export function readSchematic(file: Buffer): Schematic {
  const outer = NbtView.root(inflateFile(file, MAX_SCHEMATIC_BYTES));
  const root = outer.compound('Schematic') ?? outer;
  if (root.has('Regions')) return readLitematic(root);
  if (root.has('size') && root.has('blocks')) return readStructure(root);
  if (root.has('Width')) {
    const hasIds = root.has('Blocks') && root.typeOf('Blocks') !== COMPOUND;
    return hasIds ? readMcedit(root) : readSponge(root);
  }
  throw new GatewrightError('it is NBT data, but not a schematic or a level.dat');
}
