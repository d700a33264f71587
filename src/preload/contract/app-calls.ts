import { z } from 'zod';
import { nothing, takes } from './call.ts';
import { preferencesSchema, type Preferences } from './preferences.ts';

/** Those that belong to a text field while it has the focus. */
export const TEXT_EDITING_KEYS = /^Mod\+(Shift\+)?([ACVXYZ]|Arrow\w+|Home|End|Backspace|Delete)$/;

export const MENUS = [
  'File',
  'Edit',
  'View',
  'Gate',
  'Timeline',
  'Rehearsal',
  'Course',
  'World',
  'Server',
  'Help',
] as const;
export type MenuName = (typeof MENUS)[number];

const menuItemSchema = z.object({
  id: z.string(),
  label: z.string(),
  menu: z.enum(MENUS),
  /** Items of one group stand together, between separators. */
  group: z.string(),
  keys: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});
export type MenuItem = z.infer<typeof menuItemSchema>;

/** Unsaved work, kept on disk until it is saved or discarded, with the files that it refers to. */
export const draftSchema = z.object({ work: z.string(), paths: z.array(z.string()) });
export type Draft = z.infer<typeof draftSchema>;

export interface Startup {
  readonly preferences: Preferences;
  /** What the command line or the desktop asked to open. */
  readonly paths: readonly string[];
  /** Left by a run that did not end well. */
  readonly draft: Draft | null;
}

export const APP_CALLS = {
  start: takes(nothing).gives<Startup>(),
  setPreferences: takes(preferencesSchema).gives<void>(),
  setMenu: takes(z.array(menuItemSchema)).gives<void>(),
  keepDraft: takes(draftSchema.nullable()).gives<void>(),
  /** The answer to `close-requested`. */
  close: takes(nothing).gives<void>(),
};
