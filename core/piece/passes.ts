/**
 * `alpha` is the ink alone, with straight alpha: laid over `paper` in sRGB, it gives `picture`. `matte` is that alpha
 * as grey.
 */
export const PASSES = { picture: 'Picture', alpha: 'Alpha', matte: 'Matte', paper: 'Clean paper' } as const;
export type PassName = keyof typeof PASSES;
