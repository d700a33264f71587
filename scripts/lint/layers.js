// The lint rule that keeps imports pointing toward src/core.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const SRC = fileURLToPath(new URL('../../src', import.meta.url));

/**
 * What each layer may import besides itself and `core`. A file is in the first layer whose name starts its path.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  core: [],
  'preload/contract': [],
  preload: ['preload/contract', 'electron'],
  renderer: ['preload/contract', 'ui'],
  'main/app': ['preload/contract', 'main', 'server', 'node', 'electron'],
  main: ['node'],
  server: ['node'],
  cli: ['main', 'server', 'node'],
};

/** @type {Record<string, RegExp>} */
const PACKAGES = {
  electron: /^electron(\/|$)/,
  ui: /^(three|react|react-dom|zustand)(\/|$)/,
  node: /^(better-sqlite3|prismarine-nbt|fastify|fs-native-extensions)$/,
};

/** @param {string} file */
function layerOf(file) {
  const path = relative(SRC, file).replaceAll(sep, '/');
  return Object.keys(MAY_IMPORT).find((layer) => path.startsWith(layer));
}

/**
 * @param {string} specifier
 * @param {string} importer
 */
function layerImported(specifier, importer) {
  if (specifier.startsWith('.')) return layerOf(resolve(dirname(importer), specifier));
  if (isBuiltin(specifier)) return 'node';
  return Object.entries(PACKAGES).find(([, pattern]) => pattern.test(specifier))?.[0];
}

/** @type {import('eslint').Rule.RuleModule} */
export const layers = {
  meta: { type: 'problem', messages: { crossing: '{{from}} may not import {{to}} (docs/architecture.md).' } },
  create(context) {
    const from = layerOf(context.filename);
    if (!from) return {};
    const allowed = [from, 'core', ...(MAY_IMPORT[from] ?? [])];
    return {
      /** @param {import('estree').Literal} node */
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source'(
        node,
      ) {
        const to = layerImported(String(node.value), context.filename);
        if (to && !allowed.includes(to)) context.report({ node, messageId: 'crossing', data: { from, to } });
      },
    };
  },
};
