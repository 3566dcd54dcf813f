/** Besides what some disk forbids: marks that would make a name read as another. */
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069/\\:*?"<>|]+/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))/i;
/** Disks take 255, which leaves room for what tells two files apart, and an extension. */
const MAX_BYTES = 200;

export function withinBytes(text: string, maxBytes: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(maxBytes)).read);
}

/** Any text as the name of one visible file or folder that every system takes. It may come out empty. */
export function safeName(text: string): string {
  return withinBytes(text.replace(UNSAFE, ' ').replace(/^[.\s]+/, ''), MAX_BYTES)
    .replace(/[.\s]+$/, '')
    .replace(WINDOWS_DEVICE, '$1_');
}

/** Names that some disk would take for the same file have the same key. */
export function nameKey(name: string): string {
  return name.normalize('NFC').toLowerCase();
}
