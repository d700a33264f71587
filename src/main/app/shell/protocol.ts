// Serves the built page from app://, so that it has an origin of its own and a policy that binds its workers too.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';

const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_URL = DEV_SERVER ?? 'app://gatewright/index.html';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.woff2': 'font/woff2',
};

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges: { standard: true, secure: true } }]);
}

export function serveRenderer(): void {
  protocol.handle('app', async ({ url }) => {
    // The URL parser has resolved any "..", and the path is never decoded, so it stays in the folder.
    const { pathname } = new URL(url);
    const type = MEDIA_TYPES[extname(pathname)];
    const body =
      type && (await readFile(join(app.getAppPath(), 'out/renderer', pathname)).catch(() => undefined));
    if (!type || !body) return new Response(null, { status: 404 });
    return new Response(body, { headers: { 'content-type': type, 'content-security-policy': POLICY } });
  });
}

export function isOurPage(url: string): boolean {
  const [ours, theirs] = [new URL(PAGE_URL), URL.parse(url)];
  return theirs?.protocol === ours.protocol && theirs.host === ours.host;
}
