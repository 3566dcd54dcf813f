import { MACROBLOCK_PIXELS } from './toI420';

export interface VideoShape {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
}

/** Paper grain is noise to an encoder, and goes first when bits are short. This is 30 Mbit/s for 1080p at 30. */
const BITS_PER_PIXEL = 0.48;
/** Small frames pack the same grain and edges into fewer pixels, and slow ones change more between frames. */
const MIN_BITRATE = 4e6;
const MIN_RATED_FPS = 24;
const MAX_BITRATE = 200e6;

/** High, then Baseline, which is all that some runtimes encode. */
const PROFILES = ['6400', '4200'];
/** From table A-1 of the standard: the level times ten, and its macroblocks a frame and a second, and bits a second. */
const LEVELS = [
  { level: 31, perFrame: 3600, perSecond: 108_000, bitrate: 14e6 },
  { level: 41, perFrame: 8192, perSecond: 245_760, bitrate: 50e6 },
  { level: 42, perFrame: 8704, perSecond: 522_240, bitrate: 50e6 },
  { level: 51, perFrame: 36_864, perSecond: 983_040, bitrate: 240e6 },
  { level: 52, perFrame: 36_864, perSecond: 2_073_600, bitrate: 240e6 },
  { level: 62, perFrame: 139_264, perSecond: 16_711_680, bitrate: 800e6 },
];

/** The best H.264 that this runtime can encode for a shape with even sides. */
export async function chooseH264({ width, height, fps }: VideoShape): Promise<VideoEncoderConfig> {
  const wanted = Math.round(width * height * Math.max(fps, MIN_RATED_FPS) * BITS_PER_PIXEL);
  const bitrate = Math.min(MAX_BITRATE, Math.max(MIN_BITRATE, wanted));
  const blocks = Math.ceil(width / MACROBLOCK_PIXELS) * Math.ceil(height / MACROBLOCK_PIXELS);
  const { level } =
    LEVELS.find((most) => blocks <= most.perFrame && blocks * fps <= most.perSecond && bitrate <= most.bitrate) ??
    LEVELS.at(-1)!;
  for (const hardwareAcceleration of ['prefer-hardware', 'prefer-software'] as const) {
    for (const profile of PROFILES) {
      const codec = `avc1.${profile}${level.toString(16)}`;
      const config = { codec, width, height, bitrate, framerate: fps, hardwareAcceleration };
      if (!(await VideoEncoder.isConfigSupported(config)).supported) continue;
      // With no preference stated, Chromium uses the hardware, and software if that fails to start.
      return hardwareAcceleration === 'prefer-hardware' ? { ...config, hardwareAcceleration: undefined } : config;
    }
  }
  throw new Error(`this machine cannot encode H.264 at ${width}×${height}; choose a smaller size, or PNG frames`);
}
