import { lookup } from 'mrmime';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { isInside } from '../files/paths';
import { PAGES_FOLDER } from '../system/appPaths';

export const STUDIO_PAGE = 'index.html';
export const RENDER_PAGE = 'render/index.html';

const CONTENT_POLICY = [
  "default-src 'none'",
  // The AAC encoder is WebAssembly, in a worker that it makes from a blob.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

interface PageFile {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Record<string, string>;
}

/** A built page, script or style, as both shells serve it. Nothing outside their folder is ever found. */
export async function readPageFile(name: string): Promise<PageFile | undefined> {
  const file = path.join(PAGES_FOLDER, name);
  const body = isInside(PAGES_FOLDER, file) ? await readFile(file).catch(() => undefined) : undefined;
  const headers = {
    'Content-Type': lookup(file) ?? 'application/octet-stream',
    'Content-Security-Policy': CONTENT_POLICY,
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };
  return body && { body, headers };
}
