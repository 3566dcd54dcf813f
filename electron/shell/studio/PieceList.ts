import type { ListedPiece, PieceLists } from '@moyun/core/bridge';
import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Settings } from '../../services/settings/Settings';
import { EXAMPLES_FOLDER, FIRST_EXAMPLE } from '../../services/system/appPaths';
import type { Notify } from './StudioShell';

const MAX_RECENT = 10;

/** The pieces that a page may ask for by id: examples, recent pieces, and any that the system hands over. */
export class PieceList {
  private readonly ids = new Map<string, string>();

  constructor(
    private readonly settings: Settings,
    private readonly notify: Notify,
  ) {}

  idOf(file: string): string {
    if (!this.ids.has(file)) this.ids.set(file, randomUUID());
    return this.ids.get(file)!;
  }

  fileOf(id: string): string {
    const found = [...this.ids].find(([, each]) => each === id);
    if (!found) throw new Error('That piece is not listed.');
    return found[0];
  }

  async read(): Promise<PieceLists> {
    const names = (await readdir(EXAMPLES_FOLDER)).filter((name) => name.endsWith('.moyun')).sort();
    const examples = new Set([FIRST_EXAMPLE, ...names.map((name) => path.join(EXAMPLES_FOLDER, name))]);
    const listed = (file: string): ListedPiece => ({
      id: this.idOf(file),
      fileName: path.basename(file),
      folder: path.dirname(file),
    });
    return { examples: [...examples].map(listed), recent: (await this.settings.read()).recent.map(listed) };
  }

  note(file: string): Promise<void> {
    return this.changeRecent((recent) => [...new Set([file, ...recent])].slice(0, MAX_RECENT));
  }

  /** Null forgets them all. */
  forget(id: string | null): Promise<void> {
    return this.changeRecent((recent) => recent.filter((file) => id !== null && this.idOf(file) !== id));
  }

  private async changeRecent(change: (recent: string[]) => string[]): Promise<void> {
    await this.settings.change(({ recent }) => ({ recent: change(recent) }));
    this.notify('piecesChanged', await this.read());
  }
}
