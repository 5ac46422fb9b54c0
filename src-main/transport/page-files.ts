import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';

export const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

/** Only these kinds of file are served. */
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

export function reply(status: number, body: Reply['body'], contentType = 'text/plain; charset=utf-8'): Reply {
  return { status, headers: { ...SECURITY_HEADERS, 'Content-Type': contentType }, body };
}

const NOT_FOUND = reply(404, 'There is no such file.');

/** One file of the built page, under the same content policy in Electron and in a browser. */
export async function pageFile(pageFolder: string, pathname: string): Promise<Reply> {
  try {
    const path = join(pageFolder, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
    const contentType = CONTENT_TYPES[extname(path)];
    if (!contentType || !path.startsWith(join(pageFolder, sep))) return NOT_FOUND;
    const found = reply(200, new Uint8Array(await readFile(path)), contentType);
    // An asset's name changes with its content, so a browser may keep it, and the code that it compiled from it.
    if (path.startsWith(join(pageFolder, 'assets', sep)))
      found.headers['Cache-Control'] = 'max-age=31536000, immutable';
    return found;
  } catch {
    return NOT_FOUND;
  }
}
