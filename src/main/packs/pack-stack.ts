import { basename, relative } from 'node:path';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';
import type { ResourceId } from '../../core/mesh/resource-pack.ts';
import { MEGABYTE } from '../storage/limits.ts';
import { readWhole } from '../storage/storage.ts';
import { MAX_JSON_BYTES, MAX_PACK_JSON_BYTES, MAX_PACK_PIXELS, MAX_PNG_BYTES } from './limits.ts';
import { filesFor, type Kind, type Pack, type PackFile } from './pack-files.ts';
import { pixelsInPng, PNG_HEADER_BYTES } from './textures.ts';

/** A whole pack is past a limit. The others are read without it. */
export class PackTooLarge extends GatewrightError {
  readonly pack: Pack;

  constructor(pack: Pack, message: string) {
    super(message);
    this.pack = pack;
  }
}

/** Packs laid over each other. A file comes from the first pack in which it can be read. */
export class PackStack {
  readonly packs: readonly Pack[];
  /** Each file that could not be read, and why. */
  readonly skipped: string[] = [];
  readonly #jsonBytes = new Map<Pack, number>();

  constructor(packs: readonly Pack[]) {
    this.packs = packs;
  }

  read<T>(kind: Kind, id: ResourceId, parse: (bytes: Buffer) => T): T | undefined {
    for (const { pack, path } of filesFor(this.packs, kind, id)) {
      try {
        const bytes = readWhole(pack.storage, path, kind === 'textures' ? MAX_PNG_BYTES : MAX_JSON_BYTES);
        if (bytes && kind !== 'textures') this.#countJson(pack, bytes.length);
        if (bytes) return parse(bytes);
      } catch (error) {
        if (error instanceof PackTooLarge) throw error;
        this.skipped.push(`${basename(pack.path)}: ${relative(pack.assets, path)}: ${messageOf(error)}`);
      }
    }
    return undefined;
  }

  /** Those of the textures that exist. Sizes are checked here, before any is unpacked. */
  findTextures(ids: Iterable<ResourceId>, most: number): ResourceId[] {
    const found = [...ids].flatMap((id) =>
      filesFor(this.packs, 'textures', id)
        .slice(0, 1)
        .map((file) => ({ id, file })),
    );
    const shares = this.packs.map((pack) => ({
      pack,
      files: found.filter(({ file }) => file.pack === pack),
    }));
    if (found.length > most) {
      const { pack } =
        shares.find(({ files }) => files.length > most) ?? shares.find(({ files }) => files.length > 0)!;
      throw new PackTooLarge(
        pack,
        `with it there are ${found.length} block textures, and the limit is ${most}`,
      );
    }
    for (const { pack, files } of shares) {
      if (files.reduce((sum, { file }) => sum + pixelsIn(file), 0) > MAX_PACK_PIXELS)
        throw new PackTooLarge(
          pack,
          `its textures have more than the limit of ${MAX_PACK_PIXELS / 1e6} million pixels. Use a version of 512× or less`,
        );
    }
    return found.map(({ id }) => id);
  }

  #countJson(pack: Pack, bytes: number): void {
    const total = (this.#jsonBytes.get(pack) ?? 0) + bytes;
    this.#jsonBytes.set(pack, total);
    if (total > MAX_PACK_JSON_BYTES)
      throw new PackTooLarge(
        pack,
        `its models are larger than the limit of ${MAX_PACK_JSON_BYTES / MEGABYTE} MB`,
      );
  }
}

/** A file that is wrong counts for nothing here, and is reported when it is read. */
function pixelsIn({ pack, path }: PackFile): number {
  try {
    return (
      pack.storage.withFile(path, (file) =>
        file.size > MAX_PNG_BYTES ? 0 : pixelsInPng(file.read(0, PNG_HEADER_BYTES)),
      ) ?? 0
    );
  } catch {
    return 0;
  }
}
