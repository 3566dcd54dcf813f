import { type Drawing, refuseMany, type StoredPicture, withPictures } from '@moyun/core/puppet';
import { create } from 'zustand';
import { useDocument } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { clearNotice, type NoticeAction, reportFailure, showNotice } from '../../../base/notices/notices';
import { importSource } from '../../../base/sources/sources';
import { type PackedDrawing, readInWorker } from './readInWorker';

interface DrawingImport {
  readonly files: readonly File[];
  /** Of the puppet, after which the folder of its pictures is named. */
  readonly name: string;
  readonly splits?: boolean;
  /** How many parts the puppet has already. */
  readonly partCount?: number;
  /** Makes the edit, and gives what to say of it. */
  use(drawing: Drawing<StoredPicture>): { title: string; choices?: NoticeAction[] } | undefined;
}

/** How many imports are being read. */
export const useImports = create<{ count: number }>(() => ({ count: 0 }));

const countImports = (step: number): void => useImports.setState(({ count }) => ({ count: count + step }));
const openHandle = (): string => useDocument.getState().file.handle;

/** Undefined if another piece has been opened since. */
async function store(
  packed: PackedDrawing,
  folder: string,
  handle: string,
): Promise<Drawing<StoredPicture> | undefined> {
  const sources: string[] = [];
  for (const [index, { name, picture }] of packed.parts.entries()) {
    if (openHandle() !== handle) return undefined;
    // The host tidies a name only after it has taken any folder off it.
    const fileName = `${name.slice(0, 100).replace(/[/\\]/g, ' ').trim() || 'part'}.png`;
    if (picture) sources[index] = await importSource('picture', fileName, picture.png, folder);
  }
  if (openHandle() !== handle) return undefined;
  return withPictures(packed, ({ png: _, ...place }, index) => ({ ...place, source: sources[index] }));
}

/** Reads files, makes their parts files of the piece, and says what came of it. */
export function takeDrawing({ files, name, splits = false, partCount = 0, use }: DrawingImport): Promise<void> {
  const id = `drawing ${files[0].name}`;
  const handle = openHandle();
  countImports(1);
  clearNotice(id);
  return reportFailure(id, 'The drawing could not be imported', async () => {
    const packed = await readInWorker(files, splits);
    refuseMany(partCount + packed.parts.length, t);
    const drawing = await store(packed, `${name} parts`, handle);
    const news = drawing && use(drawing);
    if (!news) return;
    const lines = [...new Set(packed.warnings)].map((text) => ({ text }));
    const choices = news.choices?.map(({ label, run }) => ({ label, run: () => (clearNotice(id), run()) }));
    const severity = lines.length ? 'warning' : 'done';
    showNotice({ id, severity, title: news.title, lines, choices, passing: !lines.length });
  }).finally(() => countImports(-1));
}
