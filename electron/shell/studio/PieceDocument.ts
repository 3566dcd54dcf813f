import {
  type Comments,
  LIMITS,
  type Piece,
  readComments,
  readPiece,
  relinkSources,
  type SourceKind,
  writeComments,
  writePiece,
} from '@moyun/core';
import type { DiskState, DocumentFile, DocumentReading, OpenedDocument } from '@moyun/core/bridge';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { failAs } from '../../services/files/fileErrors';
import { parsePiece } from '../../services/files/parsePiece';
import { writeAtomically } from '../../services/files/PendingFile';
import { readLimited, refuseOver } from '../../services/files/readLimited';
import { type Renames, SourceGrants } from '../../services/files/SourceGrants';
import { createMutex } from '../../services/system/createMutex';
import { t } from '../../services/system/language';
import { gatherSources, type LeftSource } from './gatherSources';
import type { RecoveryFolder } from './RecoveryFolder';

interface UnsavedWork {
  readonly title: string;
  readonly text: string;
}

const versionOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** What the host knows of a piece that the studio has open. The page knows only the handle. */
export class PieceDocument {
  /** The file as it was last read or written here. */
  bytes: Uint8Array = new Uint8Array();
  /** The version of the file that the user's work comes from. A save asks before it replaces any other. */
  version = '';
  /** As they were read, and not as they were last saved, so that an undo brings back a beat with its own. */
  private comments?: Comments;
  /** As the page last told it. */
  private work: UnsavedWork | null = null;
  private readonly exclusively = createMutex();

  constructor(
    readonly recoveryFolder: RecoveryFolder,
    /** Null while a save would have to ask where. */
    public file: string | null = null,
    public sources = new SourceGrants(),
  ) {}

  get handle(): string {
    return this.recoveryFolder.id;
  }

  get folder(): string | null {
    return this.file && path.dirname(this.file);
  }

  describe(): DocumentFile {
    return { handle: this.handle, fileName: this.file && path.basename(this.file) };
  }

  opened(): OpenedDocument {
    return { ...this.describe(), bytes: this.bytes, work: this.work?.text };
  }

  /** Takes these bytes for the file's. Gives their piece, unless they have errors and so change nothing. */
  acceptBytes(bytes: Uint8Array): Piece | undefined {
    const reading = readPiece(bytes);
    if (!reading.ok) return undefined;
    this.bytes = bytes;
    this.comments = readComments(bytes, reading.value);
    return reading.value;
  }

  /** Gives the file's bytes. They become the known version, with their sources, only if they are a piece. */
  read({ keepsVersion = false } = {}): Promise<DocumentReading> {
    return this.exclusively(async () => {
      const { file } = this;
      if (!file) return { bytes: this.bytes, renames: [] };
      const bytes = await readLimited(file, LIMITS.fileBytes).catch(failAs(t('Cannot open {file}', { file })));
      const piece = this.acceptBytes(bytes);
      if (!piece) return { bytes, renames: [] };
      if (!keepsVersion) this.version = versionOf(bytes);
      const renames = this.renewSources().addNamed(piece, path.dirname(file));
      await this.renameInWork(renames);
      return { bytes, renames: [...renames] };
    });
  }

  /** For a page that starts again. Its unsaved work knows nothing of a version that was written since. */
  async resume(): Promise<void> {
    // The work stands by itself if its file has gone.
    await this.read({ keepsVersion: this.work !== null }).catch(() => {});
  }

  /** How the file compares with the known version. One that is there but cannot be read may well have changed. */
  onDisk(): Promise<DiskState> {
    return this.exclusively(async () => {
      if (!this.file) return 'gone';
      return readLimited(this.file, LIMITS.fileBytes).then(
        (bytes) => (versionOf(bytes) === this.version ? 'same' : 'changed'),
        ({ code }) => (code === 'ENOENT' || code === 'ENOTDIR' ? 'gone' : 'changed'),
      );
    });
  }

  /**
   * Takes the piece's sources along, and gives their new names. Null if `mayLeave` says no.
   * After a failure the older file is as it was, and so is what each name means.
   */
  save(
    { piece, replacedIds }: { piece: Piece; replacedIds: readonly string[] },
    file: string,
    mayLeave: (left: readonly LeftSource[]) => Promise<boolean>,
  ): Promise<Renames | null> {
    return this.exclusively(async () => {
      const { left, copy } = await gatherSources(piece, this.sources, this.folder, path.dirname(file));
      if (left.length && !(await mayLeave(left))) return null;
      const { named, renames: given } = await copy();
      const bytes = Buffer.from(this.textOf(relinkSources(piece, given), replacedIds));
      refuseOver(LIMITS.fileBytes, bytes.length);
      await writeAtomically(file, bytes);
      Object.assign(this, { file, bytes, version: versionOf(bytes) });
      const renames = this.renewSources().assign(named, given);
      await this.renameInWork(renames);
      return renames;
    });
  }

  /** Keeps a copy of a file from elsewhere until a save puts it beside the piece. Gives its name in the piece. */
  import(name: string, bytes: Uint8Array, kind: SourceKind): Promise<string> {
    return this.exclusively(async () => {
      const file = await this.recoveryFolder.store(name, bytes);
      return this.sources.grant(name, bytes, { kind, file, isPassing: true });
    });
  }

  keepWork(work: UnsavedWork | null): Promise<void> {
    this.work = work;
    if (!work) return this.recoveryFolder.forget();
    const { file, version, sources } = this;
    return this.recoveryFolder.keep({ ...work, keptAt: Date.now(), file, version, sources: sources.entries });
  }

  /** Before names change their meanings: an export that was asked for earlier keeps those of its own text. */
  private renewSources(): SourceGrants {
    return (this.sources = new SourceGrants(this.sources.entries));
  }

  private textOf(piece: Piece, replacedIds: readonly string[]): string {
    if (!this.comments) return writePiece(piece);
    const items = new Map([...this.comments.items].filter(([id]) => !replacedIds.includes(id)));
    return writeComments(piece, { ...this.comments, items });
  }

  /** The page does the same to its piece and its undo steps, unless it crashes first. */
  private async renameInWork(renames: Renames): Promise<void> {
    if (!this.work) return;
    const text = renames.size ? writePiece(relinkSources(parsePiece(this.work.text), renames)) : this.work.text;
    await this.keepWork({ ...this.work, text }).catch(console.error);
  }
}
