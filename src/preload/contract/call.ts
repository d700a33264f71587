import { z } from 'zod';

/** One thing that the window can ask for. The main process checks the arguments against the schema. */
export interface Call<Args extends z.ZodType = z.ZodType, Result = unknown, Progress = unknown> {
  readonly args: Args;
  /** Never set: it only carries the types. */
  readonly gives?: { readonly result: Result; readonly progress: Progress };
}

/** `takes(schema).gives<Result>()` */
export function takes<Args extends z.ZodType>(
  args: Args,
): { gives<Result, Progress = never>(): Call<Args, Result, Progress> } {
  return { gives: () => ({ args }) };
}

export const nothing = z.undefined();
