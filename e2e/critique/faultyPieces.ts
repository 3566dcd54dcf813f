const blot = (params: object, start = 1) => ({ gesture: 'blot', start, duration: 1, seed: 1, params });
const seal = (params: object, start = 1) => ({ gesture: 'seal', start, seed: 1, params });

const hushed = { melody: { muted: true }, textures: { muted: true } };
const picture = (beats: object[], shot = {}) => ({ shots: [{ duration: 6, beats, ...shot }], mix: hushed });
const sound = (cues: object[], mix = {}) => ({ shots: [{ duration: 4 }], cues, mix });

const FLOOD = picture([blot({ size: 12, strength: 2 })]);

export const NIGHT = { paper: '#1a202c', ink: '#ebe6d8', accent: '#d9a441' };

/** For each rule that needs frames, a piece that trips it. Any other rule that it trips is named beside it. */
export const FAULTY_PICTURES: Record<string, { piece: object; also?: string[] }> = {
  'bare-paper': { piece: { ...picture([blot({ size: 0.95 })]), width: 1080 } },
  'vermilion-share': { piece: picture([seal({ x: 0.6, y: 0.6, size: 0.5 })]) },
  'vermilion-count': { piece: picture([seal({ x: 0.2 }), seal({ x: 0.8 }, 3)]) },
  'value-hierarchy': { piece: picture([blot({ x: 0.25, size: 0.5 }), blot({ x: 0.75, size: 0.5 }, 3)]) },
  'quiet-edges': { piece: picture([blot({ x: 0, y: 1, size: 1.5 })]) },
  'dark-ending': { piece: FLOOD, also: ['bare-paper', 'quiet-edges'] },
};

export const FAULTY_SOUNDS = {
  loudness: sound([{ voice: 'flute', start: 0.5, params: { length: 1 } }], {
    master: { normalize: false, loudness: -8 },
  }),
  peak: sound(
    [
      { voice: 'flute', params: { length: 2 } },
      { voice: 'water', start: 1, params: { length: 0.05, level: 18, send: 0, bubbles: 0 } },
    ],
    { master: { loudness: -14 } },
  ),
  tail: sound([{ voice: 'flute', start: 2.5 }], { master: { fadeOut: 0.01 } }),
  'buried-melody': sound([
    { voice: 'wind', params: { length: 3 } },
    { voice: 'flute', start: 1, params: { length: 1, level: -30 } },
  ]),
};

/** Ink floods the sheet between two calm shots, which must not be held against either. */
export const FLOODED_CUT = {
  mix: hushed,
  shots: [
    { duration: 3, beats: [blot({ size: 0.5 })] },
    { duration: 4, transition: { kind: 'flood', duration: 2.4 }, beats: [blot({ size: 0.5 }, 2)] },
  ],
};

export const FAINT = picture([blot({ size: 0.5, strength: 0.15 })]);
