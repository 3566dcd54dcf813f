import type { Layer, Psd } from 'ag-psd';
import type { Translate } from '../../../basics/i18n/english';
import { BLENDS } from './blendModes';
import { isInkedByGuess } from './psdPixels';

const PLAIN_MODES = ['normal', 'pass through'];

/** What a layer holds that its part will not show, given the effects that could not be drawn. */
export function layerWarnings(layer: Layer, name: string, leftOut: readonly string[], t: Translate): string[] {
  const { blendMode: mode = 'normal', knockout } = layer;
  const effects = leftOut.join(', ');
  return [
    !PLAIN_MODES.includes(mode) &&
      !BLENDS[mode] &&
      t('“{name}” is drawn as normal, without its blend mode ({mode}).', { name, mode }),
    effects && t('“{name}” is drawn without its effects ({effects}).', { name, effects }),
    knockout && t('“{name}” is drawn without its knockout.', { name }),
  ].filter((warning): warning is string => typeof warning === 'string' && warning !== '');
}

export function fileWarnings(psd: Psd, t: Translate): string[] {
  return [
    ...(isInkedByGuess(psd) ? [t('Its CMYK colours were turned into RGB without a profile, and may shift.')] : []),
    ...(psd.bitsPerChannel === 32 ? [t('Its 32-bit colours were cut off at white.')] : []),
  ];
}
