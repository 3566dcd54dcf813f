import { frameTime } from '../../basics/time/rates';
import type { QualityName } from '../../piece/exportFormats';
import type { VideoShape } from './frames';
import { evenUp, MACROBLOCK_PIXELS } from './I420';

/** Paper grain is noise to an encoder, and goes first when bits are short. Standard is 30 Mbit/s for 1080p at 30. */
const BITS_PER_PIXEL: Record<QualityName, number> = { draft: 0.12, standard: 0.48, master: 1.2 };
/** Small frames pack the same grain and edges into fewer pixels, and slow ones change more between frames. */
const MIN_RATED_PIXELS = 350_000;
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

/** From 0 to 63; lower is finer. */
export const VP9_QUANTIZERS: Record<QualityName, number> = { draft: 20, standard: 6, master: 2 };

function sizeAndRate({ width, height, fps, quality }: VideoShape) {
  const wanted = Math.max(width * height, MIN_RATED_PIXELS) * Math.max(fps, MIN_RATED_FPS) * BITS_PER_PIXEL[quality];
  const bitrate = Math.min(MAX_BITRATE, Math.round(wanted));
  return { width: evenUp(width), height: evenUp(height), framerate: 1 / frameTime(1, fps), bitrate };
}

/** The first and best of these that the runtime has. */
async function firstSupported(name: string, configs: readonly VideoEncoderConfig[]): Promise<VideoEncoderConfig> {
  for (const config of configs) {
    // An older runtime throws at a setting that it does not know.
    const support = await VideoEncoder.isConfigSupported(config).catch(() => undefined);
    if (support?.supported) return config;
  }
  const [{ width, height }] = configs;
  throw new Error(`this machine cannot encode ${name} at ${width}×${height}; choose a smaller size, or PNG frames`);
}

export async function chooseH264(shape: VideoShape): Promise<VideoEncoderConfig> {
  const coded = sizeAndRate(shape);
  const blocks = Math.ceil(coded.width / MACROBLOCK_PIXELS) * Math.ceil(coded.height / MACROBLOCK_PIXELS);
  const { level } =
    LEVELS.find(
      (most) => blocks <= most.perFrame && blocks * coded.framerate <= most.perSecond && coded.bitrate <= most.bitrate,
    ) ?? LEVELS.at(-1)!;
  const configs = (['prefer-hardware', 'prefer-software'] as const).flatMap((hardwareAcceleration) =>
    PROFILES.map((profile) => ({ ...coded, codec: `avc1.${profile}${level.toString(16)}`, hardwareAcceleration })),
  );
  const config = await firstSupported('H.264', configs);
  // With no preference stated, Chromium uses the hardware, and software if that fails to start.
  return config.hardwareAcceleration === 'prefer-hardware' ? { ...config, hardwareAcceleration: undefined } : config;
}

/** At a constant quality where the runtime can, and else at H.264's bitrate. Always in software, which suits alpha. */
export function chooseVp9(shape: VideoShape): Promise<VideoEncoderConfig> {
  const config = { ...sizeAndRate(shape), codec: 'vp09.00.10.08', hardwareAcceleration: 'prefer-software' } as const;
  return firstSupported('VP9', [{ ...config, bitrateMode: 'quantizer' }, config]);
}
