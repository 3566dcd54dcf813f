/** No reverb, no make-up gain and next to no closing fade. */
export const DRY_MIX = { reverb: { amount: 0 }, master: { normalize: false, fadeOut: 0.01 } };

/** Half a minute with twenty cues, in all seven voices. */
export const ALL_VOICES = {
  version: 1,
  shots: [
    {
      duration: 30,
      beats: [
        { gesture: 'stroke', start: 1.2, params: { x: 0.35 } },
        { gesture: 'stroke', start: 15, params: { x: 0.7, size: 0.3 } },
      ],
    },
  ],
  cues: [
    { voice: 'wind', start: 0 },
    { voice: 'pluck', start: 3.5 },
    { voice: 'flute', start: 5 },
    { voice: 'water', start: 8 },
    { voice: 'pluck', start: 8.2, params: { note: 57, slide: 2 } },
    { voice: 'gong', start: 10 },
    { voice: 'water', start: 11, params: { drip: 0, bubbles: 0.8, length: 4 } },
    { voice: 'flute', start: 12.5, params: { note: 74 } },
    { voice: 'wind', start: 16, params: { length: 12, gusts: 0.8 } },
    { voice: 'pluck', start: 17.3, params: { note: 62 } },
    { voice: 'breath', start: 19 },
    { voice: 'flute', start: 19.8, params: { note: 76, length: 2 } },
    { voice: 'flute', start: 21.6, params: { note: 69, length: 4 } },
    { voice: 'water', start: 23, params: { pan: 0.4 } },
    { voice: 'pluck', start: 24.5 },
    { voice: 'gong', start: 25.5, params: { strike: 0.6 } },
  ],
};
