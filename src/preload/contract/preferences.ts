import { z } from 'zod';

const point = z.tuple([z.number(), z.number(), z.number()]).readonly();

const cameraPoseSchema = z.object({ position: point, target: point });
export type CameraPose = z.infer<typeof cameraPoseSchema>;

/** A value that is missing or wrong falls back by itself, and takes no other with it. */
export const preferencesSchema = z.looseObject({
  theme: z.enum(['system', 'dark', 'light']).catch('dark'),
  isMuted: z.boolean().catch(false),
  /** In chunks. Null leaves it to the graphics hardware. */
  viewDistance: z.int().min(2).max(32).nullable().catch(null),
  /** Where each source was last looked at, by its path. */
  cameras: z.record(z.string(), cameraPoseSchema.extend({ dimension: z.string() })).catch({}),
  /** The profile that uploads go to, and whose live state the library shows. */
  serverId: z.string().nullable().catch(null),
  /** Each panel's share of its group. */
  layouts: z.record(z.string(), z.record(z.string(), z.number())).catch({}),
});

export type Preferences = z.infer<typeof preferencesSchema>;
