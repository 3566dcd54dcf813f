import { z } from 'zod';
import type { Language } from '../../basics/i18n/translator';
import type { ExportFormat, QualityName } from '../../piece/exportFormats';
import type { PassName } from '../../piece/passes';
import type { StemName } from '../../piece/soundSettings';
import type { Measures } from '../critique/rule';
import type { SourceProblem } from '../preflight/checkSources';
import { bytes } from './services';
import type { TextureTask } from './textureContract';

export * from '../../piece/exportFormats';
export { PASSES, type PassName } from '../../piece/passes';

export type Stem = StemName;

export const frameRangeSchema = z.object({ firstFrame: z.int().nonnegative(), frameCount: z.int().positive() });

export type FrameRange = Readonly<z.infer<typeof frameRangeSchema>>;

/** All that the render page needs to make one output. */
export interface RenderTask extends FrameRange {
  /** The piece's text, with any seed or rate from the command line already in it. */
  readonly text: string;
  readonly format: ExportFormat;
  readonly width: number;
  readonly height: number;
  readonly layout?: string;
  readonly pass?: PassName;
  readonly quality?: QualityName;
  readonly stem?: Stem;
  /** For a still: the moment to draw, which may fall between frames. */
  readonly time?: number;
  /** For a film that is made in parts, and joined afterwards. */
  readonly only?: 'picture' | 'sound';
  /** The frames are not drawn, but come from `readFrame`. */
  readonly isAssembled?: boolean;
  /** The user has agreed to do without whatever the export would lack. */
  readonly allowMissing?: boolean;
}

export type SheetFormat = 'png' | 'pdf';

/** All that it needs to make a storyboard. */
export interface SheetTask extends Pick<RenderTask, 'allowMissing'> {
  readonly text: string;
  readonly sheet: SheetFormat;
  readonly language: Language;
}

const whole = z.number().int().nonnegative();

export const RENDER_ARGUMENTS = {
  readSource: z.tuple([z.string().max(2000)]),
  readFrame: z.tuple([whole]),
  write: z.tuple([whole, whole, bytes]),
  reportProgress: z.tuple([z.number().min(0).max(1)]),
};

/** What the render page may ask of its host. */
export interface RenderServices {
  readSource(source: string): Promise<Uint8Array>;
  /** A PNG, by its number in the piece. Offered only to a task that is assembled. */
  readFrame?(frame: number): Promise<Uint8Array>;
  /**
   * Resolves once written, so the disk sets the pace. `file` counts the files of a sequence, and is otherwise 0. For
   * ffmpeg, 0 is a WAV, and each later one is an RGBA frame, given only where it differs from the one before.
   */
  write(file: number, position: number, data: Uint8Array): Promise<void>;
  reportProgress(progress: number): Promise<void>;
}

/** What a page draws with. */
export interface Setup {
  readonly browser: string;
  readonly graphics: string;
  /** What a piece asks of the installed fonts, and how that comes out. They are only for comparing. */
  readonly lettering: string;
  readonly fonts: string;
}

/** What the host asks of the render page. */
export interface RenderPage {
  /** Writes nothing if the export would lack something, and gives each such thing as an error. */
  render(task: RenderTask | SheetTask | TextureTask): Promise<SourceProblem[]>;
  describe(task: Pick<RenderTask, 'text' | 'layout'>): Promise<Setup>;
  /** Decodes each source of a piece. */
  check(text: string): Promise<SourceProblem[]>;
  /** Draws and mixes what the critique judges. */
  measure(text: string): Promise<Measures>;
}
