import { imageDimensionsFromData } from 'image-dimensions';
import { inEnglish, type Translate } from '../../../basics/i18n/english';
import { damaged, type Drawing, DrawingError, type DrawingFile } from './Drawing';
import { refuseFiles } from './limits';
import { readLayers } from './readLayers';
import { readPngs } from './readPngs';

const SIGNATURES = { png: '\x89PNG', psd: '8BPS' };

export interface DrawingOptions {
  /** Whether a lone PNG is a sheet, with a part on each of its islands. */
  readonly splits?: boolean;
  readonly t?: Translate;
}

/** Told by content, whatever its name says. */
export function formatOf({ name, bytes }: DrawingFile, t: Translate): keyof typeof SIGNATURES {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === SIGNATURES.png) return 'png';
  if (start === SIGNATURES.psd) return 'psd';
  if (Object.values(SIGNATURES).some((signature) => signature.startsWith(start))) throw damaged(name, t);
  const format = imageDimensionsFromData(bytes)?.type.toUpperCase();
  throw new DrawingError(
    format
      ? t('{name} holds {format} data. Save it as a PNG with transparency, or as a PSD.', { name, format })
      : t('{name} is neither a PNG nor a PSD.', { name }),
  );
}

/** The parts in one PSD, or in any number of PNGs. Throws a `DrawingError` for what cannot be used. */
export function readDrawing(
  files: readonly DrawingFile[],
  { splits = false, t = inEnglish }: DrawingOptions = {},
): Drawing {
  refuseFiles(
    files.map(({ bytes }) => bytes.length),
    t,
  );
  const [layered] = files.filter((file) => formatOf(file, t) === 'psd');
  if (!layered) return readPngs(files, splits, t);
  if (files.length === 1) return readLayers(layered, t);
  throw new DrawingError(t('{name} is a PSD, which is a whole drawing. Import it alone.', { name: layered.name }));
}
