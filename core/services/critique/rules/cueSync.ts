import { VOICES } from '../../../library/voices/registry';
import type { Piece } from '../../../piece/schema';
import { BeatPlan } from '../../../scene/BeatPlan';
import { pieceCues, type PlacedCue } from '../../../scene/pieceCues';
import { strikeSeconds } from '../../editing/items/strikes';
import { beatLabel } from '../../storyboard/labels';
import { shown, SLACK_SECONDS } from '../figures';
import { type FocalMark, focalMarks } from '../focalEvents';
import type { Rule } from '../rule';

const ON_CONTACT = { lag: 0, give: 0.08 };
const ANSWERING = { lag: 0.2, give: 0.1 };
/** How long after its event each voice belongs, give or take. Wind keeps no time. */
const TIMINGS: Partial<Record<string, typeof ON_CONTACT>> = {
  water: ON_CONTACT,
  gong: ON_CONTACT,
  brush: ON_CONTACT,
  breath: { lag: -0.55, give: 0.25 },
  flute: ANSWERING,
  pluck: ANSWERING,
};
/** A free cue further than this from its place was not meant for that event. */
const REACH_SECONDS = 0.5;
/** The reach, and the longest lead or lag. */
const NEAR_SECONDS = 1.1;

/** The times at which a cue would be in step with an event. */
function placesOf(piece: Piece, cue: PlacedCue, { beat, start, end }: FocalMark): number[] {
  const { voice, owner } = cue;
  const { lag } = TIMINGS[voice]!;
  if (voice === 'breath') return [start + lag];
  const brought = BeatPlan.alone(piece, beat)
    .cues.filter((other) => (owner.kind === 'beat' ? other.name === owner.cueName : other.voice === voice))
    .map(({ at }) => start + at);
  // One that sounds on a hit does so within the frame in which its beat strikes.
  const sinceStrike = cue.start - start - (strikeSeconds(piece, beat) ?? NaN);
  if (lag === 0 && sinceStrike >= 0 && sinceStrike < 1 / piece.fps) return [cue.start];
  return owner.kind === 'free' && lag > 0 ? [...brought, start + lag, end + lag] : brought;
}

export const cueSync: Rule = {
  name: 'cue-sync',
  kind: 'technical',
  label: 'Cue sync',
  advice: 'A drop or a gong sounds at contact, a breath leads by 0.3 to 0.8 s, and a note follows by 0.1 to 0.3 s.',
  unit: 's',
  *judge({ piece }, t) {
    const events = focalMarks(piece);
    const byBeat = new Map(events.map((event) => [event.beat.id, event]));
    let near: FocalMark[] = [];
    let ahead = 0;
    for (const cue of pieceCues(piece)) {
      const { owner, voice, start } = cue;
      const timing = TIMINGS[voice];
      // To lead or to answer a gesture is house style. To miss a contact is a fault in any.
      if (!timing || cue.muted || (timing.lag && piece.houseStyle === false)) continue;
      while (events[ahead]?.start < start + NEAR_SECONDS) near.push(events[ahead++]);
      near = near.filter(({ end }) => end > start - NEAR_SECONDS);
      const candidates = owner.kind === 'free' ? near : [byBeat.get(owner.beatId) ?? []].flat();
      const [nearest] = candidates
        .flatMap((event) => placesOf(piece, cue, event).map((place) => ({ event, late: start - place })))
        .sort((a, b) => Math.abs(a.late) - Math.abs(b.late));
      const off = Math.abs(nearest?.late ?? 0);
      if (off < timing.give + SLACK_SECONDS || (owner.kind === 'free' && off > REACH_SECONDS)) continue;
      const values = {
        cue: (owner.kind === 'free' && cue.name) || t(VOICES[voice].label),
        beat: beatLabel(nearest.event.beat, t),
        seconds: shown(off, 2),
      };
      const message =
        nearest.late > 0
          ? t('“{cue}” is {seconds} s late for “{beat}”.', values)
          : t('“{cue}” is {seconds} s early for “{beat}”.', values);
      yield { subject: { kind: 'cue', id: cue.id }, time: start, figure: nearest.late, message };
    }
  },
};
