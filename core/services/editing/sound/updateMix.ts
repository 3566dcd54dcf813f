import { settingsSchema } from '../../../basics/params/schema';
import { merged, parsed } from '../../../piece/edits/change';
import type { Piece } from '../../../piece/schema';
import type { MixSettings } from '../../../piece/soundSchema';
import { MIX_SETTINGS } from '../../../piece/soundSettings';
import { withinRanges } from './lists';

/** Changes one section of the mix: `updateMix(piece, 'reverb', { decay: 5 })`. Undefined gives back a default. */
export function updateMix<Section extends keyof typeof MIX_SETTINGS>(
  piece: Piece,
  section: Section,
  changes: Partial<MixSettings[Section]>,
): Piece {
  const specs = MIX_SETTINGS[section];
  const valid = parsed(settingsSchema(specs), { ...piece.mix[section], ...withinRanges(specs, changes) });
  return valid ? merged(piece, { mix: merged(piece.mix, { [section]: valid }) }) : piece;
}
