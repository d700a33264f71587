import { z } from 'zod';

/** Changes to an object, in which a field that is left out keeps its value instead of taking its default. */
export function changesTo<Schema extends z.ZodObject>(
  schema: Schema,
): z.ZodType<Partial<z.output<Schema>>, Partial<z.input<Schema>>> {
  const fields = Object.entries<z.ZodType>(schema.shape).map(([key, field]) => {
    const hasDefault = field instanceof z.ZodDefault || field instanceof z.ZodPrefault;
    return [key, z.optional(hasDefault ? field.unwrap() : field).meta(field.meta() ?? {})];
  });
  return z.object(Object.fromEntries(fields)) as never;
}
