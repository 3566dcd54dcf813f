import { type Layer, type LayerMaskData, type Psd, readPsd } from 'ag-psd';
import type { Translate } from '../../../basics/i18n/english';
import { damaged, DrawingError, type DrawingFile } from './Drawing';
import { DRAWING_LIMITS, megapixelsOf, refuseLarge, refuseMany, refuseTotal } from './limits';
import { lacksInkProfile } from './psdPixels';

const HEADER_BYTES = 26;
const [HEIGHT_AT, WIDTH_AT, MODE_AT] = [14, 18, 24];
const UNREAD_MODES: Record<number, string | undefined> = { 7: 'Multichannel', 8: 'Duotone', 9: 'Lab' };
const [RAW, RUN_LENGTH] = [0, 1];

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const allLayers = ({ children = [] }: Psd | Layer): Layer[] =>
  children.flatMap((layer) => [layer, ...allLayers(layer)]);

function sizeOf({ left = 0, top = 0, right = 0, bottom = 0 }: LayerMaskData = {}): { width: number; height: number } {
  return { width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

/** The flattened picture comes last, so it tells whether the file is whole. */
function isWhole({
  rawCompositeData: data,
  rawCompositeDataInfo,
  width,
  height,
  bitsPerChannel = 8,
  channels = 1,
}: Psd): boolean {
  if (!data || data.length < 2) return false;
  const [view, rows] = [viewOf(data), height * channels];
  if (view.getUint16(0) === RAW) return data.length >= 2 + rows * Math.ceil((width * bitsPerChannel) / 8);
  if (view.getUint16(0) !== RUN_LENGTH) return true;
  const countBytes = rawCompositeDataInfo?.large ? 4 : 2;
  let end = 2 + rows * countBytes;
  for (let at = 2; at < 2 + rows * countBytes && end <= data.length; at += countBytes) {
    end += countBytes === 4 ? view.getUint32(at) : view.getUint16(at);
  }
  return end <= data.length;
}

/** The layers with their pixels still packed, once they are known to be within the limits. */
export function openPsd({ name, bytes }: DrawingFile, t: Translate): Psd {
  if (bytes.length < HEADER_BYTES) throw damaged(name, t);
  const header = viewOf(bytes);
  refuseLarge(name, { width: header.getUint32(WIDTH_AT), height: header.getUint32(HEIGHT_AT) }, t);
  const mode = UNREAD_MODES[header.getUint16(MODE_AT)];
  if (mode) throw new DrawingError(t('{name} is in {mode} colour. Convert it to RGB.', { name, mode }));

  const psd = readPsd(bytes, {
    useRawData: true,
    skipLinkedFilesData: true,
    skipThumbnail: true,
    imageResourcesWhitelist: ['iccProfile', 'globalAngle', 'transparencyIndex', 'alphaChannelNames', 'versionInfo'],
  });
  if (!isWhole(psd) || !psd.width || !psd.height) throw damaged(name, t);
  if (lacksInkProfile(psd)) {
    throw new DrawingError(
      t('{name} is in CMYK colour with no profile that can be read. In Photoshop, choose Image > Mode > RGB Color.', {
        name,
      }),
    );
  }
  const layers = allLayers(psd);
  refuseMany(layers.filter(({ adjustment }) => !adjustment).length, t);
  for (const layer of layers) {
    for (const box of [layer, layer.mask, layer.realMask]) refuseLarge(`${name}: “${layer.name}”`, sizeOf(box), t);
  }
  const boxes = layers.flatMap((layer) => [layer, layer.mask, layer.realMask]);
  refuseTotal(megapixelsOf(boxes.map(sizeOf)), DRAWING_LIMITS.totalMegapixels, t);
  return psd;
}
