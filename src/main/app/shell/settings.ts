import { existsSync } from 'node:fs';
import { z } from 'zod';
import { FIRST_PACK_CHOICE, packChoiceSchema } from '../../../preload/contract/pack-calls.ts';
import { preferencesSchema } from '../../../preload/contract/preferences.ts';
import { recentSourceSchema } from '../../../preload/contract/source-calls.ts';
import { writeWholeFile } from '../../storage/files.ts';
import { homePath } from '../../storage/home.ts';
import { readTextFile } from '../../storage/text-file.ts';

const windowSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
  isMaximized: z.boolean(),
});

const settingsSchema = z.looseObject({
  preferences: preferencesSchema.catch(() => preferencesSchema.parse({})),
  packChoice: packChoiceSchema.catch(FIRST_PACK_CHOICE),
  recentSources: z.array(recentSourceSchema).catch([]),
  dialogFolder: z.string().nullable().catch(null),
  window: windowSchema.nullable().catch(null),
});

export type Settings = z.infer<typeof settingsSchema>;

const SETTINGS_FILE = 'settings.json';
let current: Settings | undefined;

export function settings(): Settings {
  return (current ??= readHomeJson(SETTINGS_FILE, settingsSchema) ?? settingsSchema.parse({}));
}

export function changeSettings(change: Partial<Settings>): void {
  current = { ...settings(), ...change };
  writeWholeFile(homePath(SETTINGS_FILE), JSON.stringify(current, null, 2));
}

/** Null where the file is missing or damaged: the window must open without it. */
export function readHomeJson<T>(name: string, schema: z.ZodType<T>): T | null {
  try {
    return existsSync(homePath(name)) ? schema.parse(JSON.parse(readTextFile(homePath(name)))) : null;
  } catch {
    return null;
  }
}
