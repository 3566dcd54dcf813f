import { PAGE, type SheetPage } from '@moyun/core/storyboard';
import { PDFDocument } from 'pdf-lib';
import { drawPage, type TakePicture } from './drawPage';
import { TextLayer } from './TextLayer';

/** 288 pixels to the inch. */
const SCALE = 3;
const JPEG_QUALITY = 0.9;
const POINTS_PER_UNIT = 72 / 96;

export async function writePdf(
  pages: readonly SheetPage[],
  title: string,
  take: TakePicture,
): Promise<Uint8Array<ArrayBuffer>> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle(title);
  document.setCreator('Moyun');
  const words = new TextLayer(
    document,
    pages.flatMap(({ items }) => items),
  );
  const size = { width: PAGE.width * POINTS_PER_UNIT, height: PAGE.height * POINTS_PER_UNIT };
  for (const sheetPage of pages) {
    const canvas = await drawPage(sheetPage, SCALE, take);
    const jpeg = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
    const page = document.addPage([size.width, size.height]);
    page.drawImage(await document.embedJpg(await jpeg.arrayBuffer()), size);
    words.layOver(page, sheetPage.items, POINTS_PER_UNIT);
  }
  return new Uint8Array(await document.save());
}
