// The routes of the OpenAPI document, each with an example that is made from its schemas.

export interface Schema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly anyOf?: readonly Schema[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
}

interface Content {
  readonly description?: string;
  readonly content?: Readonly<Record<string, { readonly schema: Schema }>>;
}

interface Described {
  readonly summary?: string;
  readonly tags?: readonly string[];
  readonly parameters?: readonly {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  readonly requestBody?: Content;
  readonly responses: Readonly<Record<string, Content>>;
}

export interface OpenApi {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Described>>>>;
}

export interface Operation extends Described {
  readonly method: string;
  readonly path: string;
}

/** By field or parameter, where any value of its type would be refused or say little. */
const SAMPLES: Readonly<Record<string, unknown>> = {
  gateType: 'SLIDING',
  username: 'Alex',
  namespaceKey: 'minecraft:oak_log',
  isOpened: true,
  relativeX: 0,
  relativeY: 0,
  relativeZ: 0,
  minecraftBlockRefId: 1,
  anchorPoint: '{"x":100,"y":64,"z":100}',
};

/** The first domain and district hold the example's gate, and so cannot be deleted. */
const SPARE_ID = /^DELETE \/api\/(domains|districts)\//;

export function operationsOf({ paths }: OpenApi): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => ({
      ...described,
      method: method.toUpperCase(),
      path,
    })),
  );
}

export function schemaIn(content: Content | undefined): Schema | undefined {
  return content?.content?.['application/json']?.schema;
}

/** Those that give a new database a row of each kind, which the other examples act on. */
export function firstSteps(operations: readonly Operation[]): Operation[] {
  return [
    ...operations.filter(({ method, path }) => method === 'POST' && /^\/api\/[\w-]+$/.test(path)),
    ...operations.filter(({ method, path }) => method === 'PUT' && path.endsWith('/siege')),
  ];
}

/** A command for a POSIX shell. */
export function exampleOf(operation: Operation, origin: string, needsToken: boolean): string {
  const { method, path, requestBody } = operation;
  const id = SPARE_ID.test(`${method} ${path}`) ? '2' : '1';
  const url = path.replace(/\{(\w+)\}/g, (_, name: string) => (SAMPLES[name] as string | undefined) ?? id);
  const body = schemaIn(requestBody);
  const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  const noun = path.split('/')[2]!.replace(/s$/, '');
  return [
    `curl ${method === 'GET' ? '' : `-X ${method} `}${quoted(origin + url)}`,
    needsToken && '-H "Authorization: Bearer $GATEWRIGHT_TOKEN"',
    body && `-H 'Content-Type: application/json' -d ${quoted(JSON.stringify(sampleOf(body, '', noun)))}`,
  ]
    .filter(Boolean)
    .join(' \\\n  ');
}

function sampleOf(schema: Schema, name: string, noun: string): unknown {
  if (Object.hasOwn(SAMPLES, name)) return SAMPLES[name];
  if (schema.anyOf) return sampleOf(schema.anyOf[0]!, name, noun);
  if (schema.enum) return schema.enum[0];
  const { properties = {}, required = [], items } = schema;
  switch ([schema.type].flat()[0]) {
    case 'object': {
      const keys = Object.keys(properties);
      // A change needs no field, so it shows the first.
      const shown =
        required.length === 0
          ? keys.slice(0, 1)
          : keys.filter(
              (key) => required.includes(key) || ['anchorPoint', 'minecraftBlockRefId'].includes(key),
            );
      return Object.fromEntries(shown.map((key) => [key, sampleOf(properties[key]!, key, noun)]));
    }
    case 'array':
      return [sampleOf(items!, '', noun)];
    case 'boolean':
      return true;
    case 'string':
      return /JSON text such as (.*)/.exec(schema.description ?? '')?.[1] ?? `My ${noun}`;
    default:
      return Math.max(1, schema.minimum ?? 1);
  }
}
