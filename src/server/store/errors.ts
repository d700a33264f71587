import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { z } from 'zod';

export const MAX_BODY_BYTES = 32 * 2 ** 20;
const FIELDS_SHOWN = 20;

export const errorSchema = z
  .object({
    error: z.string(),
    message: z.string(),
    errors: z.array(z.object({ field: z.string(), message: z.string() })),
  })
  .describe('What went wrong, and in which fields');

type FieldError = z.infer<typeof errorSchema>['errors'][number];

export class ApiError extends Error {
  readonly statusCode: number;
  readonly field: string | undefined;

  constructor(statusCode: number, message: string, field?: string) {
    super(message);
    this.statusCode = statusCode;
    this.field = field;
  }
}

export function sendError(error: FastifyError | ApiError, _: FastifyRequest, reply: FastifyReply): void {
  const status = error.statusCode ?? 500;
  const errors = fieldErrors(error);
  const message =
    errors.map((each) => `${each.field}: ${each.message}`).join('; ') ||
    (status === 413 ? `The body is larger than the limit of ${MAX_BODY_BYTES / 2 ** 20} MB.` : error.message);
  void reply.code(status).send({ error: STATUS_CODES[status] ?? 'Error', message, errors });
}

function fieldErrors(error: FastifyError | ApiError): FieldError[] {
  if (error instanceof ApiError) return error.field ? [{ field: error.field, message: error.message }] : [];
  if (!hasZodFastifySchemaValidationErrors(error)) return [];
  return error.validation.slice(0, FIELDS_SHOWN).map(({ instancePath, message = 'Not valid' }) => ({
    field:
      instancePath
        .replace(/\/(\d+)/g, '[$1]')
        .replace(/^\//, '')
        .replaceAll('/', '.') || 'body',
    message,
  }));
}
