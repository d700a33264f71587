import swagger from '@fastify/swagger';
import type Database from 'better-sqlite3';
import fastify, { type FastifyInstance } from 'fastify';
import { jsonSchemaTransform, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { refusalOf, type Access } from './access.ts';
import type { OpenApi } from './docs/operations.ts';
import { docsPage } from './docs/page.ts';
import { featureRoutes } from './routes/gate-features.ts';
import { stateRoutes } from './routes/gate-state.ts';
import { gateRoutes } from './routes/gates.ts';
import { resourceRoutes } from './routes/resources.ts';
import { siegeRoutes } from './routes/sieges.ts';
import { snapshotRoutes } from './routes/snapshots.ts';
import { flushBeforeReplying } from './store/durability.ts';
import { ApiError, errorSchema, MAX_BODY_BYTES, sendError } from './store/errors.ts';
import { openTables } from './store/tables.ts';
import { useSchemas } from './validation.ts';

const ROUTES = [gateRoutes, stateRoutes, snapshotRoutes, featureRoutes, siegeRoutes, resourceRoutes];
/** A browser cannot send the token, and these hold no data. */
const PAGES = ['/', '/api/docs'];

export async function createApp(db: Database.Database, access: Access): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: MAX_BODY_BYTES,
    forceCloseConnections: true,
    // As ASP.NET routes, for which the specification was written.
    routerOptions: { caseSensitive: false, ignoreTrailingSlash: true },
  });
  useSchemas(app);
  app.setErrorHandler(sendError);
  app.setNotFoundHandler(({ method, url }) => {
    throw new ApiError(404, `There is no route ${method} ${url}. /api/docs and /api/openapi.json list them.`);
  });
  app.addHook('onRequest', ({ headers, routeOptions }, _, done) =>
    done(
      refusalOf(headers, PAGES.includes(routeOptions.url ?? '') ? { ...access, token: undefined } : access),
    ),
  );
  dropBlankQueryValues(app);
  await flushBeforeReplying(app, db);

  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Gatewright gate API', version: '1' },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: access.token ? [{ token: [] }] : [],
    },
    transform: ({ schema, ...route }) =>
      jsonSchemaTransform({
        ...route,
        schema: { ...schema, response: { ...(schema.response as object), '4xx': errorSchema } },
      }),
  });

  const tables = openTables(db);
  await app.register(
    (api, _, done) => {
      for (const register of ROUTES) register(api.withTypeProvider<ZodTypeProvider>(), tables);
      api.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
      done();
    },
    { prefix: '/api' },
  );
  const hidden = { schema: { hide: true } };
  app.get('/', hidden, (_, reply) => reply.redirect('/api/docs'));
  app.get('/api/docs', hidden, ({ protocol, host }, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'")
      .send(docsPage(app.swagger() as unknown as OpenApi, `${protocol}://${host}`, Boolean(access.token))),
  );
  return app;
}

/** A form sends a filter that was left empty as `domainId=`, which asks for no filter. */
function dropBlankQueryValues(app: FastifyInstance): void {
  app.addHook('preValidation', (request, _, done) => {
    const values = Object.entries(request.query ?? {});
    request.query = Object.fromEntries(values.filter(([, value]) => value !== ''));
    done();
  });
}
