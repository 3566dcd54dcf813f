import { type ItemOfKind, type PlacedCue, resolveParams, type Track, type UnplacedCue, VOICES } from '@moyun/core';
import { showNumber } from '../../base/controls/units';
import { fileName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';

/** A voice, with its note if it plays the melody. */
export function voiceName(cue: UnplacedCue): string {
  const { label, stem, params } = VOICES[cue.voice];
  if (stem !== 'melody') return t(label);
  return `${t(label)} ${showNumber(Math.round(resolveParams({ note: params.note }, cue).note), 'note')}`;
}

/** A beat's cue goes by its voice alone. */
export function cueName(cue: PlacedCue | ItemOfKind<'cue'>): string {
  const [sound, isFree] = 'cue' in cue ? [cue.cue, cue.ownerId === undefined] : [cue, cue.owner.kind === 'free'];
  return isFree ? sound.name || voiceName(sound) : t(VOICES[sound.voice].label);
}

export function trackName(track: Track): string {
  return track.name || fileName(track.source);
}
