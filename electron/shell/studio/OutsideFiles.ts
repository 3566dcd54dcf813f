import path from 'node:path';
import type { SourceGrants } from '../../services/files/SourceGrants';
import type { Settings } from '../../services/settings/Settings';
import { createMutex } from '../../services/system/createMutex';
import { t } from '../../services/system/language';
import { type Dialogs, listLines, MAX_LISTED_LINES } from './StudioShell';

const MAX_REMEMBERED_PIECES = 200;

/** Too many files to list are given by their folders, so that none hides at the end of the list. */
function describe(files: readonly string[]): string[] {
  if (files.length <= MAX_LISTED_LINES) return [...files];
  return [...new Set(files.map((file) => path.dirname(file)))].map((folder) => {
    const own = files.filter((file) => path.dirname(file) === folder);
    return own.length === 1 ? own[0] : t('{count} files in {folder}', { count: own.length, folder });
  });
}

/** A piece may come from anyone, so it reads beyond its folder only if the user allows it. The answer is remembered. */
export class OutsideFiles {
  private readonly exclusively = createMutex();

  constructor(
    private readonly dialogs: Dialogs,
    private readonly settings: Settings,
  ) {}

  /** Allows what the user has allowed the piece in this file before. */
  async recall(pieceFile: string, sources: SourceGrants): Promise<void> {
    const allowed = await this.allowedTo(pieceFile);
    const known = (await sources.outside()).filter(({ file }) => allowed.includes(file));
    sources.decide(known, true);
  }

  /** The same, and asks about the rest. */
  ask(pieceFile: string, sources: SourceGrants): Promise<void> {
    return this.exclusively(async () => {
      await this.recall(pieceFile, sources);
      const outside = await sources.outside();
      if (!outside.length) return;
      const files = [...new Set(outside.map(({ file }) => file))];
      const advice = t(
        'Allow this only if you expect it. They would go into your exports, and into copies of the piece.',
      );
      const answer = await this.dialogs.ask({
        message: t('Let “{name}” use these files from outside its folder?', { name: path.basename(pieceFile) }),
        detail: `${listLines(describe(files))}\n\n${advice}`,
        buttons: [t('Allow'), t('Don’t Allow')],
        defaultButton: 1,
      });
      sources.decide(outside, answer === 0);
      if (answer === 0) await this.remember(pieceFile, files);
    });
  }

  /** For a piece that is saved under another name in its folder, and so goes on naming the same files. */
  async inherit(from: string, to: string): Promise<void> {
    const allowed = await this.allowedTo(from);
    if (allowed.length) await this.remember(to, allowed);
  }

  private async allowedTo(pieceFile: string): Promise<string[]> {
    return (await this.settings.read()).outsideFiles[pieceFile] ?? [];
  }

  private remember(pieceFile: string, files: readonly string[]): Promise<void> {
    return this.settings.change(({ outsideFiles: { [pieceFile]: earlier = [], ...others } }) => {
      const pieces = Object.entries({ ...others, [pieceFile]: [...new Set([...earlier, ...files])] });
      return { outsideFiles: Object.fromEntries(pieces.slice(-MAX_REMEMBERED_PIECES)) };
    });
  }
}
