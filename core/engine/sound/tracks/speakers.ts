// The browser gives a file's channels in the order of a WAV's speaker mask, but does not say which speakers they are.

/**
 * A letter for each channel: `L`, `R` and `C` in front; `l`, `r` and `c` beside, behind or above; `-` for the
 * low-frequency effects.
 */
export type Speakers = string;

/** By bit of the mask. */
const MASK_SPEAKERS = 'LRC-lrLRclrclcrlcr';
const MASK = { front: 0x3, centre: 0x4, effects: 0x8, back: 0x30, inner: 0xc0, backCentre: 0x100, side: 0x600 };

/** By the number of channels: what FLAC and Opus lay down, and what a WAV with no mask most often means. */
const USUAL = ['', 'C', 'LR', 'LRC', 'LRlr', 'LRClr', 'LRC-lr', 'LRC-clr', 'LRC-lrlr'];
/** Straight from its own decoder, Vorbis has another order. */
const VORBIS = ['', 'C', 'LR', 'LCR', 'LRlr', 'LCRlr', 'LCRlr-', 'LCRlrc-', 'LCRlrlr-'];
/** AAC's channel configurations that are not the usual layout of as many channels. */
const AAC: Partial<Record<number, Speakers>> = { 4: 'LRCc', 11: 'LRC-lrc' };

/** What each speaker gives to the left and the right, after ITU-R BS.775, which leaves the effects channel out. */
export const FOLD: Record<string, readonly [left: number, right: number]> = {
  L: [1, 0],
  R: [0, 1],
  C: [Math.SQRT1_2, Math.SQRT1_2],
  l: [Math.SQRT1_2, 0],
  r: [0, Math.SQRT1_2],
  c: [0.5, 0.5],
  '-': [0, 0],
};

export function maskSpeakers(mask: number): Speakers {
  return [...MASK_SPEAKERS].filter((_, bit) => (mask >>> bit) & 1).join('');
}

/** One letter for each of `count` channels. A channel that the file gives no place is heard in the centre. */
export function speakersOf(count: number, stated: Speakers = ''): Speakers {
  return (stated || USUAL[Math.min(count, USUAL.length - 1)]).padEnd(count, 'C').slice(0, count);
}

export function vorbisSpeakers(count: number): Speakers {
  return speakersOf(count, VORBIS[count] ?? 'C');
}

type ReadBits = (count: number) => number;

function bitsOf(bytes: Uint8Array): ReadBits {
  let position = 0;
  return (count) => {
    let value = 0;
    for (const end = position + count; position < end; position++) {
      value = 2 * value + ((bytes[position >> 3] >> (7 - (position % 8))) & 1);
    }
    return value;
  };
}

/** Reads a program_config_element (ISO 14496-3), which lists single channels and pairs from front to back. */
function programSpeakers(read: ReadBits): Speakers {
  read(10);
  const counts = [read(4), read(4), read(4)];
  const effects = read(2);
  read(7);
  for (const mixdownBits of [4, 4, 3]) if (read(1)) read(mixdownBits);
  const [front, side, back] = counts.map((count) => {
    const pairs = Array.from({ length: count }, () => read(5) >> 4).filter(Boolean).length;
    return { pairs, singles: count - pairs };
  });
  // FFmpeg long wrote the effects channel as a single one at the side, and its 6.1 with the wrong ones paired.
  if (side.singles && back.singles && back.pairs) return '';
  const present: Record<keyof typeof MASK, unknown> = {
    front: front.pairs,
    centre: front.singles,
    effects: effects || side.singles,
    back: back.pairs,
    inner: front.pairs > 1,
    backCentre: back.singles,
    side: side.pairs || back.pairs > 1,
  };
  return maskSpeakers(
    Object.entries(MASK).reduce((mask, [name, bits]) => (present[name as never] ? mask | bits : mask), 0),
  );
}

/** From an AudioSpecificConfig, as an M4A holds it. */
export function aacSpeakers(config: Uint8Array): Speakers {
  const read = bitsOf(config);
  const skipRate = (): unknown => read(4) === 15 && read(24);
  const objectType = read(5);
  skipRate();
  const configuration = read(4);
  if (configuration) return AAC[configuration] ?? '';
  // High-efficiency AAC gives a second rate, and the type beneath it.
  if (objectType === 5 || objectType === 29) {
    skipRate();
    read(5);
  }
  read(1);
  if (read(1)) read(14);
  read(1);
  return programSpeakers(read);
}

/** From the first frame of a bare AAC stream. */
export function adtsSpeakers(frame: Uint8Array): Speakers {
  const read = bitsOf(frame);
  read(15);
  const hasChecksum = !read(1);
  read(7);
  const configuration = read(3);
  if (configuration) return AAC[configuration] ?? '';
  read(30);
  if (hasChecksum) read(16);
  const PROGRAM_ELEMENT = 5;
  return read(3) === PROGRAM_ELEMENT ? programSpeakers(read) : '';
}
