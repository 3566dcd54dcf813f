import { type PlacedCue, resolveParams, type Track, VOICES } from '@moyun/core';
import { showNumber } from '../controls/units';
import { fileName } from '../document/names';
import { t } from '../i18n/translate';

/** A voice, with its note if it plays the melody. */
export function voiceName(cue: PlacedCue): string {
  const { label, stem, params } = VOICES[cue.voice];
  const { note } = resolveParams({ note: params.note }, cue);
  return stem === 'melody' && cue.owner.kind === 'free'
    ? `${t(label)} ${showNumber(Math.round(note), 'note')}`
    : t(label);
}

export function cueName(cue: PlacedCue): string {
  return (cue.owner.kind === 'free' && cue.name) || voiceName(cue);
}

export function trackName(track: Track): string {
  return track.name || fileName(track.source);
}
