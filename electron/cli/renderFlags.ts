import { STEM_NAMES, type StemName } from '@moyun/core';
import { DEFAULT_QUALITY, type ExportFormat, type PassName, type QualityName } from '@moyun/core/bridge';
import { FORMAT_NAMES, PASS_NAMES, QUALITY_NAMES } from '@moyun/core/delivery';
import { type Command, Option } from 'commander';
import { FFMPEG, REDIS_HELP, STORE_HELP } from './farmFlags';
import {
  parseChoices,
  parseCount,
  parseFps,
  parseFrames,
  parsePattern,
  parseSeconds,
  parseSeeds,
  parseSize,
  type Size,
} from './flagValues';
import type { RangeFlags } from './framing';
import type { ExportFlags } from './loadPiece';

export interface FilmFlags extends RangeFlags, ExportFlags {
  readonly quality?: QualityName;
  readonly size?: Size;
  readonly fps?: number;
  readonly ffmpeg?: string;
  readonly progress?: boolean;
}

export interface RenderFlags extends FilmFlags {
  readonly format?: readonly ExportFormat[];
  readonly pass?: readonly PassName[];
  readonly stem?: StemName;
  readonly layout?: readonly string[];
  readonly seed?: number[];
  readonly name?: string;
  readonly set?: string;
  readonly farm?: string;
  readonly store?: string;
  readonly chunk?: number;
}

export const SIZE = new Option('--size <WxH>', "pixels, in place of the piece's or the layout's").argParser(parseSize);
export const OUTSIDE = new Option('--allow-outside', 'let a piece read files that are outside its folder');
export const MISSING = new Option('--allow-missing', 'export even if a file, a font or anything else is missing');
export const QUALITY = new Option('--quality <quality>', `${DEFAULT_QUALITY}, unless given`).choices(QUALITY_NAMES);

/** Those that `render` and `assemble` share. */
export function withFilmFlags(command: Command): Command {
  return command
    .option('--fps <n>', "in place of the piece's frame rate", parseFps)
    .option('--from <seconds>', 'where to start', parseSeconds)
    .option('--to <seconds>', 'where to stop', parseSeconds)
    .addOption(
      new Option('--frames <A-B>', 'first and last frame, from 0').argParser(parseFrames).conflicts(['from', 'to']),
    )
    .addOption(OUTSIDE)
    .addOption(MISSING)
    .addOption(FFMPEG)
    .option('--progress', 'print "Progress: N%" lines, for a render manager');
}

export function withRenderFlags(command: Command): Command {
  command
    .description('export films, sound or frames: one file, or a batch into a folder')
    .argument('<pieces...>')
    .requiredOption('-o, --output <out>', 'a .mp4, .webm, .mov, .gif, .wav or .html, or FOLDER/')
    .option('--format <formats>', `${FORMAT_NAMES.join(', ')} (a folder's default: png)`, parseChoices(FORMAT_NAMES))
    .option('--pass <passes>', PASS_NAMES.join(', '), parseChoices(PASS_NAMES))
    .addOption(QUALITY)
    .addOption(new Option('--stem <stem>', 'one part of the mix, for .wav').choices(STEM_NAMES))
    .option('--layout <names>', "the piece's layouts, main or all", (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .option('--seed <seeds>', "in place of the piece's seed, such as 7 or 1-3,12", parseSeeds)
    .option('--name <pattern>', 'for the files in a folder, such as "{title}/{layout}_{seed}"', parsePattern)
    .addOption(
      new Option('--set <name>', 'a delivery set that is saved in the piece').conflicts([
        'format',
        'pass',
        'quality',
        'stem',
      ]),
    )
    .addOption(SIZE);
  return withFilmFlags(command)
    .option('--farm <url>', `render on a farm: its Redis, ${REDIS_HELP}`)
    .option('--store <folder>', STORE_HELP)
    .option('--chunk <frames>', 'the most that a worker of the farm takes at a time', parseCount);
}
