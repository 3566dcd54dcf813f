import type { Palette } from '../../basics/colour/palette';
import { pigmentNamed } from '../../basics/colour/pigments';
import { gestureOf } from '../../library/gestures/registry';
import { fitChannels } from '../../library/puppets/rig/fitChannels';
import { repigmented } from '../../piece/edits/pigmentEdits';
import { keptVariation } from '../../piece/ids';
import { pigmentsUsedBy, pigmentUses } from '../../piece/pigmentUses';
import { beatResource, resourceParams } from '../../piece/resources';
import type { Beat, Piece } from '../../piece/schema';
import { cueSchema } from '../../piece/soundSchema';
import type { PlacedCue } from '../../scene/pieceCues';
import type { PresetContent } from './schema';

/** The parameters of a beat that name a file. */
export function sourceParams({ gesture, params }: Beat): string[] {
  const specs = gestureOf({ gesture }).params;
  return Object.keys(params).filter((name) => specs[name]?.kind === 'source' && params[name]);
}

/** Some beats with the pigments that they take. One that the palette lacks becomes the ink that it is drawn as. */
export function withTheirPigments(
  beats: readonly Beat[],
  palette: Pick<Palette, 'pigments'> = {},
): Pick<Palette, 'pigments'> & { beats: Beat[] } {
  const missing = beats.flatMap(pigmentUses).filter(({ name }) => !pigmentNamed(palette, name));
  const names = new Map(missing.map(({ name }) => [name, '']));
  const pigments = pigmentsUsedBy(palette, [{ beats: [...beats] }]);
  return { beats: beats.map((beat) => repigmented(beat, names)), ...(pigments && { pigments }) };
}

/** A beat without what ties it to its piece: its name, its start, its layouts, its files and its puppet. Its texture and pigments come along. */
export function captureBeat(beat: Beat, piece: Partial<Pick<Piece, 'resources' | 'palette'>> = {}): PresetContent {
  const { gesture, duration, curve, seed, exit, cues } = beat;
  const rigged = resourceParams(beat).flatMap(({ param, table }) => (table === 'puppets' ? param : []));
  const { params: own = {}, keys } = rigged.length ? fitChannels(beat, undefined) : beat;
  const ties = [...sourceParams(beat), ...rigged];
  const params = Object.fromEntries(Object.entries(own).filter(([name]) => !ties.includes(name)));
  const texture = beatResource(piece, 'textures', beat);
  // A beat with no seed takes its variation from its id.
  const id = seed === undefined ? (beat.seedId ?? beat.id) : '';
  const captured = { id, gesture, start: 0, duration, curve, seed, exit, params, keys, cues };
  const { beats, ...stock } = withTheirPigments([captured], piece.palette);
  return { kind: 'beat', beat: beats[0], ...stock, ...(texture && { texture }) };
}

/** A cue as it sounds, whether it is free or a beat brings it. */
export function captureSound(cue: PlacedCue): PresetContent {
  const { voice, params, keys } = cue;
  return { kind: 'sound', cue: cueSchema.parse({ voice, ...keptVariation(cue), params, keys }, { jitless: true }) };
}
