// The copies of the game that launchers have downloaded to this computer.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { compareVersions, type ClientJar } from '../../core/mesh/client-jar.ts';
import { launcherFolders, readableSubfolders, thisComputer, type Places } from '../sources/saves.ts';

const OLDEST = '1.13';
/** A release. Modrinth adds its mod loader's version. */
const VERSION_FOLDER = /^(\d+\.\d+(?:\.\d+)?)(?:-\d[\d.]*)?$/;

/** Where each kind of launcher keeps a folder for each version, and what it calls the jar in that. */
const LAYOUTS: Record<string, (version: string) => string> = {
  versions: (version) => `${version}.jar`,
  'Install/versions': (version) => `${version}.jar`,
  'meta/versions': (version) => `${version}.jar`,
  'libraries/com/mojang/minecraft': (version) => `minecraft-${version}-client.jar`,
  'libraries/net/minecraft/client': (version) => `client-${version}.jar`,
};

/** One for each version, the newest first. */
export function findClientJars(places: Places = thisComputer()): ClientJar[] {
  const { vanilla, instanceFolders } = launcherFolders(places);
  const roots = [
    ...vanilla,
    ...Object.values(instanceFolders)
      .flat()
      .map((folder) => dirname(folder)),
  ];
  const jars = new Map<string, ClientJar>();
  for (const root of roots) {
    for (const [versions, jarName] of Object.entries(LAYOUTS)) {
      for (const folder of readableSubfolders(join(root, versions))) {
        const [, version] = VERSION_FOLDER.exec(basename(folder)) ?? [];
        const path = join(folder, jarName(basename(folder)));
        if (version && compareVersions(version, OLDEST) >= 0 && !jars.has(version) && existsSync(path))
          jars.set(version, { path, version });
      }
    }
  }
  return [...jars.values()].sort((a, b) => compareVersions(b.version, a.version));
}
