// The page at /api/docs. It is made from the OpenAPI document, and has no script and nothing to fetch.
import { escape, kebabCase, lowerCase, upperFirst } from 'es-toolkit';
import { count } from '../../core/base/text.ts';
import {
  exampleOf,
  firstSteps,
  operationsOf,
  schemaIn,
  type OpenApi,
  type Operation,
  type Schema,
} from './operations.ts';
import { STYLE } from './style.ts';

/** A limit beyond this is only that of the number's type. */
const LARGEST_LIMIT_SHOWN = 1e8;

export function docsPage(document: OpenApi, origin: string, needsToken: boolean): string {
  const operations = operationsOf(document);
  const groups = [...Map.groupBy(operations, ({ tags }) => titleOf(tags?.[0] ?? 'Other'))];
  const examples = (some: readonly Operation[]): string =>
    `<pre tabindex="0">${escape(some.map((each) => exampleOf(each, origin, needsToken)).join('\n'))}</pre>`;
  const sections = groups.map(
    ([title, members]) =>
      `<h2 id="${kebabCase(title)}">${escape(title)}</h2>${members.map((each) => article(each, examples([each]))).join('')}`,
  );
  const access = needsToken
    ? 'This server has a token, which every request sends as <code>Authorization: Bearer TOKEN</code>.'
    : 'This server has no token, and answers only to this computer.';
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Gatewright gate API</title><style>${STYLE}</style>
<nav><strong>Gatewright</strong><a href="#start">Start here</a>
${groups.map(([title]) => `<a href="#${kebabCase(title)}">${escape(title)}</a>`).join('')}</nav>
<main><h1 id="start">Gate API</h1>
<p>It stores gates, their blocks and their live state. Requests and replies are JSON. ${access}
<a href="/api/openapi.json">openapi.json</a> describes the same routes for programs.</p>
<ul><li>A <code>PUT</code> changes the fields that it is given, and keeps the rest.
<li>Points, lists and conditions in a gate are JSON inside strings.
<li>A refusal has a 4xx status, and <code>{error, message, errors: [{field, message}]}</code> names the cause.</ul>
<details><summary>Fill a new database, so that each example below has something to act on</summary>
${examples(firstSteps(operations))}</details>
${sections.join('\n')}</main></html>`;
}

function article(
  { method, path, summary = '', parameters = [], requestBody, responses }: Operation,
  example: string,
): string {
  const query = parameters.filter((parameter) => parameter.in === 'query');
  const querySchema: Schema = {
    properties: Object.fromEntries(
      query.map(({ name, description, schema }) => [name, { description, ...schema }]),
    ),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  };
  const successes = Object.keys(responses).filter((status) => status.startsWith('2'));
  const reply = `Reply ${successes.join(' or ')}`;
  return `<article><h3><span class="method ${method}">${method}</span> <code>${escape(path)}</code></h3>
<p>${escape(summary)}</p>${example}${fields('Query', querySchema, true)}${fields('Body', schemaIn(requestBody), true)}
${fields(reply, schemaIn(responses[successes[0]!]), false) || `<p class="muted">${reply}, with no body</p>`}</article>`;
}

function fields(title: string, schema: Schema | undefined, isSent: boolean): string {
  const rows = schema ? rowsOf(schema, '', isSent) : [];
  if (rows.length === 0) return '';
  return `<details><summary>${title}${schema?.items ? ', a list' : ''} <span class="muted">${count(rows.length, 'field')}</span></summary>
<table><tr><th>Field<th>Type<th>Notes${rows.join('')}</table></details>`;
}

function rowsOf(schema: Schema, prefix: string, isSent: boolean): string[] {
  const { properties = {}, required = [] } = schema.items ?? schema;
  return Object.entries(properties).flatMap(([name, field]) => {
    const notes = [
      isSent && required.includes(name) && field.default === undefined && 'Required',
      field.description,
      isSent && field.default !== undefined && `Default ${JSON.stringify(field.default)}`,
    ];
    const inner = field.anyOf?.[0] ?? field;
    return [
      `<tr><td><code>${escape(prefix + name)}</code><td>${escape(typeOf(field))}<td>${escape(notes.filter(Boolean).join('. '))}`,
      ...rowsOf(inner, `${prefix}${name}${inner.items ? '[]' : ''}.`, isSent),
    ];
  });
}

function typeOf({
  type = 'any',
  anyOf,
  items,
  enum: choices,
  minimum,
  exclusiveMinimum,
  maximum,
}: Schema): string {
  if (anyOf) return anyOf.map(typeOf).join(' or ');
  if (choices) return choices.join(' | ');
  if (items) return `list of ${typeOf(items)}`;
  const limits = Object.entries({ from: minimum, above: exclusiveMinimum, 'up to': maximum })
    .filter(([, limit]) => limit !== undefined && Math.abs(limit) < LARGEST_LIMIT_SHOWN)
    .map(([word, limit]) => ` ${word} ${limit}`);
  return [type].flat().join(' or ') + limits.join('');
}

/** A resource is tagged with its path, such as `npc-templates` or `MinecraftBlockRefs`. */
function titleOf(tag: string): string {
  return upperFirst(lowerCase(tag)).replace('Npc', 'NPC');
}
