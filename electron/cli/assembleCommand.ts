import { framingOf, LIMITS } from '@moyun/core';
import { type ExportFormat, FORMATS } from '@moyun/core/bridge';
import { type Command, Option } from 'commander';
import path from 'node:path';
import { frameName } from '../services/exports/frameFiles';
import { pieceFrames, planRender } from '../services/exports/runRender';
import { failAs } from '../services/files/fileErrors';
import { readLimited } from '../services/files/readLimited';
import { chosenFfmpeg } from './chosenFfmpeg';
import { EXIT, say, UsageError } from './exits';
import { parseSeed, parseSize } from './flagValues';
import { layoutsNamed, rangeOf } from './framing';
import { inspectFrames } from './inspectFrames';
import { loadPiece } from './loadPiece';
import { findMismatches, readRecords, settingOf } from './matchFrames';
import { type FilmFlags, QUALITY, withFilmFlags } from './renderFlags';
import { refuseIfTaken, renderToDisk } from './renderToDisk';

const FILMS: readonly ExportFormat[] = ['mp4', 'webm', 'mov', 'gif', 'prores4444', 'x264'];
/** What the bridge can carry. */
const MAX_FRAME_BYTES = 4.5 * LIMITS.pixelsPerSide ** 2;

interface AssembleFlags extends FilmFlags {
  readonly format?: ExportFormat;
  readonly layout?: string;
  readonly seed?: number;
  readonly allowMixed?: boolean;
}

export function withAssembleFlags(command: Command): Command {
  command
    .description("make a film, with the piece's sound, of numbered PNGs")
    .argument('<piece>')
    .argument('<folder>')
    .requiredOption('-o, --output <out>', 'a .mp4, .webm, .mov or .gif')
    .addOption(new Option('--format <format>', 'in place of what the extension implies').choices(FILMS))
    .addOption(QUALITY)
    .option('--size <WxH>', 'the size that every frame must have', parseSize)
    .option('--layout <name>', 'the layout that the frames were rendered in')
    .option('--seed <n>', 'for the sound, if the frames do not tell their seed', parseSeed)
    .option('--allow-mixed', 'take frames that are out of date, or that unlike machines drew');
  return withFilmFlags(command);
}

function formatOf({ output, format }: AssembleFlags): ExportFormat {
  const fits = (name: ExportFormat): boolean => `.${FORMATS[name].extension}` === path.extname(output).toLowerCase();
  if (format && !fits(format)) throw new UsageError(`--format ${format} does not match ${output}`);
  const implied = format ?? FILMS.find(fits);
  if (!implied) throw new UsageError(`frames make a film, so ${output} must end in .mp4, .webm, .mov or .gif`);
  return implied;
}

export async function assembleCommand(
  [name, folder]: string[],
  flags: AssembleFlags,
  signal: AbortSignal,
): Promise<number> {
  const format = formatOf(flags);
  const { piece: stored, ...loaded } = await loadPiece(name, flags);
  const inFolder = await readRecords(folder);
  const fps = settingOf(inFolder, 'fps', flags) ?? stored.fps;
  const range = rangeOf({ ...stored, fps }, flags);
  const records = inFolder.filter(
    ([frame]) => frame >= range.firstFrame && frame < range.firstFrame + range.frameCount,
  );
  const piece = { ...stored, fps, seed: settingOf(records, 'seed', flags) ?? stored.seed };
  const [layout = null, another] = flags.layout === undefined ? [] : layoutsNamed(piece, flags.layout);
  if (another !== undefined) throw new UsageError('a folder of frames holds one layout');
  const framing = framingOf(piece, layout ?? undefined);
  const { task, destination } = planRender(piece, format, flags.output, {
    ...framing,
    ...range,
    quality: flags.quality,
    allowMissing: flags.allowMissing,
  });
  await refuseIfTaken(destination, flags.force);

  const size = flags.size ?? (flags.layout === undefined ? undefined : framing);
  const { width, height, isSeeThrough, lastFrame } = await inspectFrames(folder, range, size);
  if (Math.min(width, height) < LIMITS.minPixelsPerSide || Math.max(width, height) > LIMITS.pixelsPerSide) {
    throw new UsageError(
      `the frames are ${width}x${height}; a side is from ${LIMITS.minPixelsPerSide} to ${LIMITS.pixelsPerSide}`,
    );
  }
  const layouts = flags.layout === undefined ? [undefined, ...Object.keys(piece.layouts ?? {})] : [framing.layout];
  const found = await findMismatches(records, { piece, sources: loaded.sources, size: { width, height }, layouts });
  const mismatches = found.map((line) => `${folder}: ${line}`);
  // Frames with no record give this one sign of another rate.
  const end = pieceFrames(piece) - 1;
  const overrun = lastFrame > end ? [`${folder} goes on to frame ${lastFrame}, but the piece ends at ${end}`] : [];
  if (overrun.length && !records.length && (flags.fps ?? flags.to ?? flags.frames) === undefined)
    throw new UsageError(`${overrun[0]}; give the --fps that the frames had, or --frames 0-${end}`);
  if (mismatches.length && !flags.allowMixed)
    throw new Error([...mismatches, '  Render those again, or give --allow-mixed to use them as they are.'].join('\n'));
  for (const line of [...mismatches, ...overrun]) say(`warning: ${line}`);
  const keepsAlpha = isSeeThrough && FORMATS[format].hasAlpha;
  if (isSeeThrough && !keepsAlpha)
    say(`warning: ${format} cannot hold alpha, so the frames are laid on the paper's colour`);

  const readFrame = (frame: number): Promise<Uint8Array> => {
    const file = path.join(folder, frameName(frame));
    return readLimited(file, MAX_FRAME_BYTES).catch(failAs(`cannot read ${file}`));
  };
  const assembled = { ...task, width, height, pass: keepsAlpha ? 'alpha' : 'picture', isAssembled: true } as const;
  const ffmpeg = await chosenFfmpeg(flags.ffmpeg);
  await renderToDisk({ ...loaded, name, task: assembled, destination, readFrame }, flags.force, signal, {
    ffmpeg,
    progress: flags.progress,
  });
  return EXIT.done;
}
