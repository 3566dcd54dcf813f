import type { Piece, Translate } from '@moyun/core';
import type { SheetFormat } from '@moyun/core/bridge';
import type { Bakery } from '@moyun/core/picture';
import { layOutSheet, onePage, paginate, type SheetPage } from '@moyun/core/storyboard';
import { drawPage, type TakePicture } from './drawPage';
import { loadSheetType } from './sheetType';
import { StillCamera } from './StillCamera';

/** A long sheet gives up sharpness to stay within what viewers open, down to one pixel a unit. */
const PNG = { scale: 2, mostPixels: 16_384 };
const MOST_PAGES = 200;

interface SheetOptions {
  readonly format: SheetFormat;
  readonly bakery: Bakery;
  readonly t: Translate;
  /** Awaited after each picture. It stops the work by throwing. */
  report(progress: number): Promise<void>;
}

async function writePng(page: SheetPage, take: TakePicture): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = await drawPage(page, Math.min(PNG.scale, PNG.mostPixels / page.height), take);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** The storyboard as a file's bytes. One that is too long is refused before any picture is drawn. */
export async function makeSheet(
  piece: Piece,
  { format, bakery, t, report }: SheetOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const measure = await loadSheetType(piece);
  const layout = layOutSheet(piece, t, measure);
  const pages = format === 'png' ? [onePage(layout)] : paginate(layout, piece.title, measure);
  if (pages[0].height > PNG.mostPixels) {
    const values = { height: pages[0].height, limit: PNG.mostPixels };
    throw new Error(
      t('As one PNG the storyboard would be {height} pixels tall, over the limit of {limit}. Export a PDF.', values),
    );
  }
  if (pages.length > MOST_PAGES) {
    const values = { pages: pages.length, limit: MOST_PAGES };
    throw new Error(t('The storyboard would take {pages} pages, over the limit of {limit}. Split the piece.', values));
  }

  const camera = new StillCamera(bakery);
  const total = layout.items.filter(({ kind }) => kind === 'picture').length;
  let taken = 0;
  const take: TakePicture = async (still, size) => {
    const picture = await camera.take(still, size);
    await report(++taken / total);
    return picture;
  };
  try {
    if (format === 'png') return await writePng(pages[0], take);
    return await (await import('./writePdf')).writePdf(pages, piece.title, take);
  } finally {
    camera.dispose();
  }
}
