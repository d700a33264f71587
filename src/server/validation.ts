// How bodies are read and checked, and replies written. No input may make these throw.
import type { FastifyInstance } from 'fastify';
import { validatorCompiler } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { ApiError } from './store/errors.ts';

/** Far more than a gate needs, and far less than SQLite and JSON.stringify can take. */
const MAX_DEPTH = 64;

export function useSchemas(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    // Many clients name JSON as the type of every request, even of one with no body.
    if (text === '') return done(null, undefined);
    void parse(request, text, (error, body) => {
      if (error || !isDeeper(body, MAX_DEPTH)) done(error, body);
      else done(new ApiError(400, `Must not be nested more than ${MAX_DEPTH} levels deep.`, 'body'));
    });
  });

  app.setValidatorCompiler<z.ZodType>((route) => {
    const validate = validatorCompiler(route);
    return (data: unknown) => {
      try {
        return validate(data);
      } catch (error) {
        // Zod overflows the stack when it gathers some 100,000 issues.
        if (!(error instanceof RangeError)) throw error;
        return { error: new ApiError(400, 'Has too many mistakes to list.', 'body') };
      }
    };
  });

  // A stored row that breaks its schema is sent as it is, so that it can be seen, mended or deleted.
  app.setSerializerCompiler<z.ZodType>(
    ({ schema }) =>
      (data: unknown) =>
        JSON.stringify(schema.safeEncode(data).data ?? data),
  );
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeper(item, levels - 1));
}
