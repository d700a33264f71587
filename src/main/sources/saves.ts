// The worlds that the game and its common launchers have saved on this computer.
import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { readLevel } from '../anvil/level.ts';
import { appDataFolder } from '../storage/home.ts';
import { disk, subfolders } from '../storage/storage.ts';

export interface SavedWorld {
  readonly path: string;
  readonly name: string;
  /** "Minecraft", or a launcher and its instance: "Prism Launcher: Castle pack". */
  readonly launcher: string;
  readonly gameVersion: string | null;
  /** In milliseconds since 1970. */
  readonly lastPlayed: number;
  /** The path of the picture that the game shows for it. */
  readonly icon: string | null;
}

export interface Places {
  readonly home: string;
  readonly appData: string;
}

export function thisComputer(): Places {
  return { home: homedir(), appData: appDataFolder() };
}

/** Where the game's own launcher may be, and by launcher, where the others may keep their instances. */
export function launcherFolders({ home, appData }: Places): {
  vanilla: string[];
  instanceFolders: Record<string, string[]>;
} {
  const flatpak = (id: string, ...parts: string[]): string => join(home, '.var', 'app', id, ...parts);
  const vanilla = [
    join(home, '.minecraft'),
    join(appData, '.minecraft'),
    join(appData, 'minecraft'),
    flatpak('com.mojang.Minecraft', '.minecraft'),
  ];
  const instanceFolders = {
    'Prism Launcher': [
      join(appData, 'PrismLauncher', 'instances'),
      flatpak('org.prismlauncher.PrismLauncher', 'data', 'PrismLauncher', 'instances'),
    ],
    MultiMC: [join(appData, 'multimc', 'instances'), join(home, 'MultiMC', 'instances')],
    PolyMC: [join(appData, 'PolyMC', 'instances')],
    CurseForge: [home, join(home, 'Documents')].map((each) =>
      join(each, 'curseforge', 'minecraft', 'Instances'),
    ),
    Modrinth: ['ModrinthApp', 'com.modrinth.theseus'].map((each) => join(appData, each, 'profiles')),
    ATLauncher: [join(appData, 'ATLauncher', 'instances')],
    GDLauncher: [join(appData, 'gdlauncher_carbon', 'data', 'instances')],
  };
  return { vanilla, instanceFolders };
}

function gameFolders(places: Places): { launcher: string; folder: string }[] {
  const { vanilla, instanceFolders } = launcherFolders(places);
  const instances = Object.entries(instanceFolders).flatMap(([launcher, folders]) =>
    folders.flatMap(readableSubfolders).flatMap((instance) =>
      ['', 'minecraft', '.minecraft', 'instance'].map((inner) => ({
        launcher: `${launcher}: ${basename(instance)}`,
        folder: join(instance, inner),
      })),
    ),
  );
  return [...vanilla.map((folder) => ({ launcher: 'Minecraft', folder })), ...instances];
}

/** The most recently played first. A folder that cannot be read is passed over. */
export function listSaves(places: Places = thisComputer()): SavedWorld[] {
  const saves = new Map<string, SavedWorld>();
  for (const { launcher, folder } of gameFolders(places)) {
    for (const path of readableSubfolders(join(folder, 'saves'))) {
      try {
        const file = disk.stat(join(path, 'level.dat'));
        // Launchers often link one saves folder into several instances.
        if (!file || saves.has(realpathSync(path))) continue;
        const level = readLevel(disk, path);
        const icon = join(path, 'icon.png');
        saves.set(realpathSync(path), {
          path,
          name: level?.name || basename(path),
          launcher,
          gameVersion: level?.gameVersion ?? null,
          lastPlayed: level?.lastPlayed ?? file.modified,
          icon: disk.stat(icon) ? icon : null,
        });
      } catch {
        continue;
      }
    }
  }
  return [...saves.values()].sort((a, b) => b.lastPlayed - a.lastPlayed);
}

export function readableSubfolders(folder: string): string[] {
  try {
    return subfolders(disk, folder);
  } catch {
    return [];
  }
}
