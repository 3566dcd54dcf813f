import type { LeftWork, OpenedDocument } from '@moyun/core/bridge';
import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { FileWatch } from '../../services/files/FileWatch';
import { isInside } from '../../services/files/paths';
import { SourceGrants } from '../../services/files/SourceGrants';
import { EXAMPLES_FOLDER } from '../../services/system/appPaths';
import { createMutex } from '../../services/system/createMutex';
import { t } from '../../services/system/language';
import type { OutsideFiles } from './OutsideFiles';
import { PieceDocument } from './PieceDocument';
import { RecoveryFolder } from './RecoveryFolder';
import type { Notify } from './StudioShell';

/** An app that a launcher starts works in the root, or on Windows where it is installed. Neither can be saved in. */
function firstFolder(): string {
  const working = process.cwd();
  return [path.parse(working).root, path.dirname(process.execPath)].includes(working) ? homedir() : working;
}

/** The documents that a page holds handles to, and the one that it shows, whose files are watched. */
export class OpenDocuments {
  current?: PieceDocument;
  private watchedSources: readonly { source: string; file?: string }[] = [];
  private readonly documents = new Map<string, PieceDocument>();
  private readonly watch = new FileWatch((file) => void this.noticeChange(file));
  private readonly exclusively = createMutex();

  private lastFolder = firstFolder();

  constructor(
    private readonly recoveryRoot: string,
    private readonly notify: Notify,
    readonly outsideFiles: OutsideFiles,
  ) {}

  /** Where a dialog starts. */
  get folder(): string {
    return this.current?.folder ?? this.lastFolder;
  }

  get(handle: string): PieceDocument {
    const document = this.documents.get(handle);
    if (!document) throw new Error('That piece is not open.');
    return document;
  }

  create(
    file: string | null = null,
    recoveryFolder = new RecoveryFolder(this.recoveryRoot),
    sources?: SourceGrants,
  ): PieceDocument {
    const document = new PieceDocument(recoveryFolder, file, sources);
    this.documents.set(document.handle, document);
    return document;
  }

  /** For a look only, the user is asked nothing. */
  async open(file: string, { isLook = false } = {}): Promise<OpenedDocument> {
    const document = this.create(file);
    const { bytes } = await document.read();
    await this.outsideFiles[isLook ? 'recall' : 'ask'](file, document.sources);
    if (isInside(EXAMPLES_FOLDER, file)) document.file = null;
    return { ...document.describe(), bytes };
  }

  /** Asks about any file beyond its folder that a document has come to name. */
  async askAboutOutside({ file, sources }: PieceDocument): Promise<void> {
    if (file) await this.outsideFiles.ask(file, sources);
    this.watchFiles();
  }

  show(document: PieceDocument): void {
    if (this.current !== document) void this.current?.keepWork(null);
    this.current = document;
    this.lastFolder = this.folder;
    this.watchFiles();
  }

  /** Call when the document that is shown may have other files than it had. */
  watchFiles(): void {
    void this.exclusively(async () => {
      if (!this.current) return;
      const { file, sources } = this.current;
      const lasting = sources.entries.filter(([, { isPassing }]) => !isPassing);
      const files = await Promise.all(lasting.map(([source]) => sources.fileOf(source)));
      this.watchedSources = lasting.map(([source], index) => ({ source, file: files[index] }));
      this.watch.watchOnly([file, ...files].filter((each) => typeof each === 'string'));
    });
  }

  /** The latest first. Folders that hold no work are cleared away. */
  async leftWork(): Promise<LeftWork[]> {
    const left: LeftWork[] = [];
    for (const folder of await this.leftFolders()) {
      const work = await folder.read();
      if (!work) await folder.removeIfEmpty();
      else
        left.push({
          id: folder.id,
          title: work.title,
          fileName: work.file && path.basename(work.file),
          keptAt: work.keptAt,
        });
    }
    return left.sort((a, b) => b.keptAt - a.keptAt);
  }

  async recover(id: string): Promise<OpenedDocument> {
    const folder = (await this.leftFolders()).find((each) => each.id === id);
    const work = await folder?.read();
    if (!work) throw new Error(t('Another window has recovered or discarded it.'));
    // A record with no version does not say which files the user chose, or which file the work began from.
    const { file, version, title, text } = work;
    const within = file && version === undefined ? path.dirname(file) : undefined;
    const sources = work.sources.map(
      ([source, grant]) => [source, grant.isPassing ? grant : { within, ...grant }] as const,
    );
    const written = within && (await stat(file!).catch(() => undefined));
    const document = this.create(file, folder, new SourceGrants(sources));
    document.version = version ?? '';
    await document.keepWork({ title, text });
    await document.read({ keepsVersion: !written || written.mtimeMs > work.keptAt }).catch(() => {});
    await this.askAboutOutside(document);
    return document.opened();
  }

  async discard(id: string): Promise<void> {
    const folder = (await this.leftFolders()).find((each) => each.id === id);
    await folder?.forget();
    await folder?.removeIfEmpty();
  }

  /** Unsaved work that the user has not given up stays for the next launch. */
  async clear(): Promise<void> {
    await this.exclusively(async () => this.watch.watchOnly([]));
    await Promise.all([...this.documents.values()].map(({ recoveryFolder }) => recoveryFolder.removeIfEmpty()));
  }

  private async leftFolders(): Promise<RecoveryFolder[]> {
    return (await RecoveryFolder.unclaimed(this.recoveryRoot)).filter(({ id }) => !this.documents.has(id));
  }

  private async noticeChange(file: string): Promise<void> {
    const document = this.current!;
    if (file === document.file) return this.notify('documentChanged', document.handle, await document.onDisk());
    const sources = this.watchedSources.filter((each) => each.file === file).map(({ source }) => source);
    this.notify('sourcesChanged', document.handle, sources);
  }
}
