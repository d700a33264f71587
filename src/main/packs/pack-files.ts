// A client jar or a resource pack, zipped or not, as files to read.
import { basename, join } from 'node:path';
import { GatewrightError } from '../../core/base/errors.ts';
import type { ResourceId } from '../../core/mesh/resource-pack.ts';
import { disk, isFolder, subfolders, type Storage } from '../storage/storage.ts';
import { openZip } from '../storage/zip-storage.ts';
import { MAX_BLOCKS } from './limits.ts';

const EXTENSIONS = { blockstates: '.json', models: '.json', textures: '.png' };
/** The game's own rule, which also keeps an id from naming a file outside its pack. */
const ID_SYNTAX = /^(?!\.+:)[a-z0-9_.-]+:(?!(.*\/)?\.+(\/|$))[a-z0-9_./-]+$/;

export type Kind = keyof typeof EXTENSIONS;

export interface Pack {
  /** As the user chose it. */
  readonly path: string;
  readonly storage: Storage;
  readonly assets: string;
}

export interface PackFile {
  readonly pack: Pack;
  readonly path: string;
}

/** What is thrown completes "… cannot be used: ". */
export function openPack(path: string): Pack {
  const found = disk.stat(path);
  if (!found) throw new GatewrightError('it is no longer there');
  const storage = found.isFolder ? disk : openZip(path);
  // People often zip the pack's folder, and not what is in it.
  const inner = subfolders(storage, path);
  const assets = [path, ...(inner.length === 1 ? inner : [])]
    .map((folder) => join(folder, 'assets'))
    .find((folder) => isFolder(storage, folder));
  if (!assets)
    throw new GatewrightError('it has no assets folder, so it is not a resource pack or a client jar');

  const has = (folder: string): boolean =>
    subfolders(storage, assets).some((namespace) => isFolder(storage, join(namespace, folder)));
  if (isFolder(storage, join(assets, 'minecraft/textures/blocks')) && !has('textures/block'))
    throw new GatewrightError(
      'it was made for Minecraft 1.12 or older, and 1.13 is the oldest that can be read',
    );
  if (!['blockstates', 'models/block', 'textures/block'].some(has))
    throw new GatewrightError('it has no block models or block textures');
  const pack = { path, storage, assets };
  if (blocksIn(pack).length > MAX_BLOCKS)
    throw new GatewrightError(`it has more than the limit of ${MAX_BLOCKS.toLocaleString('en-US')} blocks`);
  return pack;
}

export function blocksIn({ storage, assets }: Pack): ResourceId[] {
  return subfolders(storage, assets).flatMap((namespace) =>
    [...storage.names(join(namespace, 'blockstates'))]
      .filter((name) => name.endsWith('.json'))
      .map((name) => `${basename(namespace)}:${basename(name, '.json')}`),
  );
}

/** The packs' files for an id, in the order of the packs. */
export function filesFor(packs: readonly Pack[], kind: Kind, id: ResourceId): PackFile[] {
  if (!ID_SYNTAX.test(id)) return [];
  const [namespace = '', name] = id.split(':');
  return packs
    .map((pack) => ({ pack, path: join(pack.assets, namespace, kind, name + EXTENSIONS[kind]) }))
    .filter(({ pack, path }) => pack.storage.stat(path)?.isFolder === false);
}
