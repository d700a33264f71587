import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { GatewrightError } from '../../core/errors.ts';
import { fileError } from '../files.ts';
import { findLayout } from './layout.ts';
import { layoutOfRegionFile } from './lone-region.ts';
import type { Source } from './source.ts';
import { disk } from './storage.ts';
import { World } from './world.ts';

/** Opens a world, by any of its folders or files, or a schematic. Files are told apart by their content. */
export function openSource(path: string): Source {
  try {
    return open(resolve(path));
  } catch (error) {
    if (!(error instanceof GatewrightError)) throw fileError('open', path, error);
    throw new GatewrightError(`Cannot open ${path}: ${error.message.replace(/\.$/, '')}.`, { cause: error });
  }
}

function open(path: string): Source {
  if (statSync(path).isDirectory()) return new World(path, disk, findLayout(disk, path));
  if (/^level\.dat(_old)?$/i.test(basename(path)))
    return new World(path, disk, findLayout(disk, dirname(path)));
  const layout = layoutOfRegionFile(path);
  if (layout) return new World(path, disk, layout);
  throw new GatewrightError('it is not a world or a schematic');
}
