import { type FieldPath, formatProblem, LIMITS, type Piece, readPiece, sourceUses, writePiece } from '@moyun/core';
import type { DocumentFile } from '@moyun/core/bridge';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { failAs } from '../files/fileErrors';
import { writeAtomically } from '../files/PendingFile';
import { readLimited } from '../files/readLimited';
import { SourceGrants } from '../files/SourceGrants';

/** The host writes and renders only what it could open again. */
export function parsePiece(text: string | Uint8Array): Piece {
  const reading = readPiece(text);
  if (reading.ok) return reading.value;
  throw new Error(reading.errors.map((problem) => formatProblem('', problem)).join('\n'));
}

function setField(root: unknown, fields: FieldPath, value: string): void {
  type Fields = Record<PropertyKey, unknown>;
  const holder = fields.slice(0, -1).reduce((object, field) => (object as Fields)[field], root);
  (holder as Fields)[fields.at(-1)!] = value;
}

/** What the host knows of a piece that the studio has open. The page knows only the handle. */
export class PieceDocument {
  readonly handle = randomUUID();

  constructor(
    /** Null while a save would have to ask where. */
    public file: string | null = null,
    readonly sources = new SourceGrants(),
  ) {}

  static async open(file: string): Promise<{ document: PieceDocument; bytes: Uint8Array }> {
    const bytes = await readLimited(file, LIMITS.fileBytes).catch(failAs(`Cannot open ${file}`));
    const reading = readPiece(bytes);
    const sources = reading.ok ? SourceGrants.of(reading.value, path.dirname(file)) : undefined;
    return { document: new PieceDocument(file, sources), bytes };
  }

  get folder(): string | null {
    return this.file && path.dirname(this.file);
  }

  describe(): DocumentFile {
    return { handle: this.handle, fileName: this.file && path.basename(this.file) };
  }

  /** Takes the piece's sources along. After a failure the older file is as it was. */
  async save(text: string, file: string): Promise<void> {
    const piece = parsePiece(Buffer.from(text));
    let isRelinked = false;
    for (const use of sourceUses(piece)) {
      const savedAs = await this.sources.bringTo(path.dirname(file), use.source);
      if (savedAs === use.source) continue;
      setField(piece, use.path, savedAs);
      isRelinked = true;
    }
    await writeAtomically(file, Buffer.from(isRelinked ? writePiece(piece) : text));
    this.file = file;
  }
}
