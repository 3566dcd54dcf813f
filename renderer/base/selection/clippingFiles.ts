// A piece names its files by relative path, which means nothing to another piece. So a clipping takes them along.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { toHex } from '@exodus/bytes/hex.js';
import { type Clipping, clippingSources, relinkClipping, type SourceKind } from '@moyun/core';
import { MAX_DROPPED_BYTES } from '@moyun/core/bridge';
import { fileName } from '../document/names';
import { importSource, useSources } from '../sources/sources';

const MAX_CARRIED_BYTES = 16_000_000;

/** The files of the last copy that the clipboard had no room for, by their digests. */
const held = new Map<string, Uint8Array>();

function namedFiles(clipping: Clipping): Map<string, SourceKind> {
  return new Map(clippingSources(clipping).map(({ source, kind }) => [source, kind]));
}

/** Undefined if the open piece has no such file. */
function readOwn(source: string): Promise<Uint8Array | undefined> {
  const { sources } = useSources.getState();
  return sources.bytes(source).catch(() => undefined);
}

async function digestOf(bytes: Uint8Array): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)));
}

export async function withFiles(clipping: Clipping): Promise<Clipping> {
  const names = [...namedFiles(clipping).keys()];
  const contents = await Promise.all(names.map(readOwn));
  const whole = { ...clipping, files: [...clipping.files], largeFiles: [] as { source: string; sha256: string }[] };
  let room = MAX_CARRIED_BYTES;
  held.clear();
  for (const [index, source] of names.entries()) {
    const bytes = contents[index];
    if (!bytes) continue;
    if (bytes.length <= room) {
      room -= bytes.length;
      whole.files.push({ source, base64: toBase64(bytes) });
    } else {
      const sha256 = await digestOf(bytes);
      if (bytes.length <= MAX_DROPPED_BYTES) held.set(sha256, bytes);
      whole.largeFiles.push({ source, sha256 });
    }
  }
  return whole;
}

/** Gives the open piece each of the files that it does not have already, and points the clipping's items at them. */
export async function adoptFiles(clipping: Clipping): Promise<Clipping> {
  const named = namedFiles(clipping);
  const paths = new Map<string, string>();
  for (const file of [...clipping.files, ...(clipping.largeFiles ?? [])].filter(({ source }) => named.has(source))) {
    const { source } = file;
    const bytes = 'base64' in file ? fromBase64(file.base64) : held.get(file.sha256);
    const sha256 = 'sha256' in file ? file.sha256 : await digestOf(bytes!);
    const own = await readOwn(source);
    if (own && (own === bytes || (await digestOf(own)) === sha256)) continue;
    if (bytes) paths.set(source, await importSource(named.get(source)!, fileName(source), bytes));
    // Under a name that nothing has, it is reported as missing.
    else if (own) paths.set(source, source.replace(/(\.\w+)?$/, `-${sha256.slice(0, 6)}$1`));
  }
  return relinkClipping(clipping, paths);
}
