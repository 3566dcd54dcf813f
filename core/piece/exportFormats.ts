import type { PassName } from './passes';

export interface Format {
  readonly label: string;
  /** For `png`, of each frame in a folder. */
  readonly extension: string;
  readonly hasPicture: boolean;
  readonly hasAlpha: boolean;
  readonly hasSound: boolean;
  /** Whether the quality presets make a difference to it. */
  readonly hasQuality: boolean;
  readonly needsFfmpeg: boolean;
}

const FILM = { hasPicture: true, hasAlpha: false, hasSound: true, hasQuality: true, needsFfmpeg: false };

/** Where two share an extension, the first is what a file of that name means. */
export const FORMATS = {
  mp4: { ...FILM, label: 'Film (MP4)', extension: 'mp4' },
  webm: { ...FILM, label: 'Web film (WebM)', extension: 'webm', hasAlpha: true },
  gif: { ...FILM, label: 'Loop (GIF)', extension: 'gif', hasSound: false },
  png: { ...FILM, label: 'Frames (PNG folder)', extension: 'png', hasAlpha: true, hasSound: false, hasQuality: false },
  wav: { ...FILM, label: 'Sound (WAV)', extension: 'wav', hasPicture: false, hasQuality: false },
  html: { ...FILM, label: 'Player (HTML)', extension: 'html', hasQuality: false },
  /** ProRes 422, or 4444 for the alpha pass. */
  mov: { ...FILM, label: 'ProRes (MOV)', extension: 'mov', hasAlpha: true, needsFfmpeg: true },
  prores4444: { ...FILM, label: 'ProRes 4444 (MOV)', extension: 'mov', hasAlpha: true, needsFfmpeg: true },
  x264: { ...FILM, label: 'x264 master (MP4)', extension: 'mp4', needsFfmpeg: true },
} as const satisfies Record<string, Format>;
export type ExportFormat = keyof typeof FORMATS;

export const QUALITIES = { draft: 'Draft', standard: 'Standard', master: 'Best' } as const;
export type QualityName = keyof typeof QUALITIES;
export const DEFAULT_QUALITY: QualityName = 'standard';

export function takesPass(format: ExportFormat, pass: PassName): boolean {
  const { hasPicture, hasAlpha } = FORMATS[format];
  return pass === 'picture' || (pass === 'alpha' ? hasAlpha : hasPicture);
}

/** Of the films, only this keeps a colour for every pixel, and so can have an odd side. */
export function isProRes4444({ format, pass }: { format: ExportFormat; pass?: PassName }): boolean {
  return format === 'prores4444' || (format === 'mov' && pass === 'alpha');
}
