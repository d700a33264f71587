import { statSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { GatewrightError } from '../../core/errors.ts';
import { fileError } from '../files.ts';
import { BEDROCK_ADVICE, findLayout, type Layout } from './layout.ts';
import { MAX_SCHEMATIC_BYTES } from './limits.ts';
import { layoutOfRegionFile } from './lone-region.ts';
import { recoverWorld } from './saving/recovery.ts';
import { readSchematic } from './schematics/read-schematic.ts';
import { SchematicSource } from './schematics/schematic-source.ts';
import type { Source } from './source.ts';
import { disk, isFolder, readWhole } from './storage.ts';
import { World } from './world.ts';
import { openZip } from './zip-storage.ts';

const ZIP_START = /^504b0[35]0[46]/;
/** gzip, zlib, or a bare compound. A region starts with a sector number, which is never that high. */
const NBT_START = /^(1f8b|78(01|5e|9c|da)|0a00)/;

/** Opens a world, by any of its folders or files, or a schematic. Files are told apart by their content. */
export function openSource(path: string): Source {
  try {
    return open(resolve(path));
  } catch (error) {
    if (!(error instanceof GatewrightError)) throw fileError('open', path, error);
    throw new GatewrightError(`Cannot open ${path}: ${error.message.replace(/\.$/, '')}.`, { cause: error });
  }
}

function openWorld(path: string, layout: Layout): World {
  return new World(path, disk, layout, recoverWorld(layout));
}

function open(path: string): Source {
  const stats = statSync(path);
  if (stats.isDirectory()) return openWorld(path, findLayout(disk, path));
  if (!stats.isFile()) throw new GatewrightError('it is not an ordinary file');
  if (/^level\.dat(_old)?$/i.test(basename(path))) return openWorld(path, findLayout(disk, dirname(path)));

  const extension = extname(path).toLowerCase();
  const start = startOf(path);
  if (extension === '.mcstructure') throw new GatewrightError(BEDROCK_ADVICE);
  if (extension === '.mcc')
    throw new GatewrightError('it is one oversized chunk. Open the region file beside it');
  if (ZIP_START.test(start)) {
    const zip = openZip(path);
    return new World(path, zip, findLayout(zip, path));
  }
  if (NBT_START.test(start))
    return new SchematicSource(
      path,
      stats.mtimeMs,
      readSchematic(readWhole(disk, path, MAX_SCHEMATIC_BYTES)!),
    );
  const layout = layoutOfRegionFile(path);
  if (layout) return openWorld(path, layout);
  throw new GatewrightError(
    stats.size === 0 ? 'it is empty' : 'it is not a Minecraft world, region or schematic',
  );
}

/** Whether a path is meant as a world or schematic, sound or not, rather than as a text file. */
export function isSource(path: string): boolean {
  try {
    if (isFolder(disk, path) || extname(path).toLowerCase() === '.mca') return true;
    return [ZIP_START, NBT_START].some((pattern) => pattern.test(startOf(path)));
  } catch (error) {
    throw fileError('open', path, error);
  }
}

function startOf(path: string): string {
  return disk.withFile(path, (file) => file.read(0, 4).toString('hex')) ?? '';
}
