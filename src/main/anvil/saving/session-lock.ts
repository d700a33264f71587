// From 1.16 the game holds a lock on session.lock while a world is open. The file alone says nothing.
import { closeSync, constants, fstatSync, openSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileError, realPath } from '../../storage/files.ts';
import { disk } from '../../storage/storage.ts';
import { layoutOfRegions, type DimensionFolder, type Layout } from '../layout.ts';
import { SaveRefusal } from './refusal.ts';

/** Holds the world's lock, so that neither the game nor another save can start meanwhile. */
export function withSessionLock<T>(layout: Layout, dimension: DimensionFolder, work: () => T): T {
  const releases: (() => void)[] = [];
  // The folder of regions may be a link into another world.
  const owner = layoutOfRegions(disk, realPath(dimension.regions)).root;
  try {
    for (const folder of new Set([layout.root, dimension.root, owner].map(realPath)))
      releases.push(lock(join(folder, 'session.lock')));
    return work();
  } finally {
    for (const release of releases) release();
  }
}

function lock(path: string): () => void {
  // A native module, which commands that only read need not load.
  const { tryLock } = createRequire(import.meta.url)('fs-native-extensions') as {
    tryLock: (file: number) => boolean;
  };
  const existed = statSync(path, { throwIfNoEntry: false }) !== undefined;
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDWR | constants.O_CREAT);
    // Another save may have removed the file between our opening it and locking it.
    if (!tryLock(file) || fstatSync(file).ino !== statSync(path, { throwIfNoEntry: false })?.ino)
      throw inUse();
  } catch (error) {
    if (file !== undefined) closeSync(file);
    throw (error as NodeJS.ErrnoException).code === 'EBUSY' ? inUse() : fileError('lock', path, error);
  }
  return () => {
    try {
      if (!existed) rmSync(path, { force: true });
    } finally {
      closeSync(file);
    }
  };
}

function inUse(): SaveRefusal {
  return new SaveRefusal(
    'in-use',
    'The world is open in Minecraft, a server or another editor. Close it there first.',
  );
}
